import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/core/package.js';
import { unwrap } from '../../src/core/result.js';
import { parseObf } from '../../src/games/othello/engine/obf.js';
import { runTimed } from './cpu.js';
import type { Zebra } from './zebra.js';

/** Whether a line of ours has the best score in an OBF line's list, and a move that gets it. */
function isRight(answer: string, line: string): boolean {
  const [move = '', score] = answer.split('\t');
  const listed = new Map(
    [...line.matchAll(/([A-H][1-8]):([+-]\d+)/g)].map(([, square, value]) => [
      square,
      Number(value),
    ]),
  );
  const best = Math.max(...listed.values());
  return Number(score) === best && listed.get(move.toUpperCase()) === best;
}

/** Times whole processes, start-up included, and fails if either program gives a wrong answer. */
export function compareSolvers(
  name: string,
  lines: readonly string[],
  zebra: Zebra | null,
  scratch: string,
): string {
  writeFileSync(join(scratch, 'in.obf'), lines.join('\n'));
  const args = [packageFile('dist/src/cli/main.js'), 'othello', 'solve', 'in.obf'];
  const { output, cpuMs } = runTimed(process.execPath, args, scratch);
  const answers = output.split('\n').slice(0, lines.length);
  const wrong = lines.find((line, index) => !isRight(answers[index] ?? '', line));
  if (wrong !== undefined) throw new Error(`Pinflip is wrong about ${wrong}`);

  const column = (index: number): number[] =>
    answers.map((line) => Number(line.split('\t')[index]));
  const millions = column(2).reduce((sum, nodes) => sum + nodes) / 1e6;
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  const ours = `${name}: all exact, ${millions.toFixed(0)} million nodes, ${seconds(cpuMs)} of CPU`;
  if (zebra === null) return ours;

  const peer = zebra.solve(lines.map((line) => unwrap(parseObf(line))));
  if (peer.scores.join() !== column(1).join()) throw new Error(`Zebra disagrees about ${name}`);
  return `${ours}, Zebra ${seconds(peer.cpuMs)}, ratio ${(cpuMs / peer.cpuMs).toFixed(2)}`;
}
