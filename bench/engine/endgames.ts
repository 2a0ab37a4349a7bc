import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/core/package.js';
import { runTimed } from './cpu.js';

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

/** Times the whole process, start-up included, and fails on a wrong answer. */
export function measureSolver(name: string, lines: readonly string[], scratch: string): string {
  writeFileSync(join(scratch, 'in.obf'), lines.join('\n'));
  const args = [packageFile('dist/src/cli/main.js'), 'othello', 'solve', 'in.obf'];
  const { output, cpuMs } = runTimed(process.execPath, args, scratch);
  const answers = output.split('\n').slice(0, lines.length);
  const wrong = lines.find((line, index) => !isRight(answers[index] ?? '', line));
  if (wrong !== undefined) throw new Error(`Pinflip is wrong about ${wrong}`);

  const millions = answers.reduce((sum, line) => sum + Number(line.split('\t')[2]), 0) / 1e6;
  const seconds = (cpuMs / 1000).toFixed(2);
  return `${name}: all exact, ${millions.toFixed(0)} million nodes, ${seconds} s of CPU`;
}
