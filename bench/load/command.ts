import { loadavg } from 'node:os';
import { Argument, Command } from 'commander';
import { MEASURES, type Figure, type Size } from './measures.js';

type Name = keyof typeof MEASURES;

const NAMES = Object.keys(MEASURES) as Name[];

const FULL: Size = { seconds: 20, manyGames: 10_000, finished: 1_000_000, memoryMinutes: 36 };
const QUICK: Size = { seconds: 6, manyGames: 2000, finished: 50_000, memoryMinutes: 0 };

function print(figures: readonly Figure[]): void {
  for (const { measure, pinflip, baseline, target, met } of figures) {
    const verdict = met === null ? '' : met ? 'met' : 'MISSED';
    const cells = [pinflip, baseline, target, verdict].map((cell) => cell.padStart(9));
    console.log([measure.padEnd(62), ...cells].join(' ').trimEnd());
    if (met === false) process.exitCode = 1;
  }
}

/** With no names, takes every measure. A quick run is too short to tell whether memory grows. */
export async function runLoad(names: readonly Name[], { quick = false }): Promise<void> {
  print([{ measure: '', pinflip: 'Pinflip', baseline: 'Baseline', target: 'Target', met: null }]);
  for (const name of names.length > 0 ? names : NAMES) {
    if (quick && name === 'memory') console.log('Memory is left to a run without --quick.');
    else print(await MEASURES[name](quick ? QUICK : FULL));
  }
  console.log(
    `Load average: ${loadavg()
      .map((load) => load.toFixed(2))
      .join(' ')}`,
  );
}

export const loadBench = new Command('load')
  .description('the real process under load, beside a bare discord.js bot')
  .addArgument(new Argument('[measures...]').choices(NAMES))
  .option('--quick', 'shorter stretches and a smaller database')
  .action(runLoad);
