import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { messageOf, UserError } from '../core/user-error.js';
import { createEngine } from '../games/othello/engine/engine.js';
import { parseObf, type Problem } from '../games/othello/engine/obf.js';
import { solveProblem } from '../games/othello/engine/solve.js';
import { writeOrExit } from './output.js';

/** Checks every line first, so that a slip at the end does not show only after hours of solving. */
function readProblems(file: string): Problem[] {
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}`);
  }
  const problems = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*([%#]|$)/.test(line)) return [];
    const problem = parseObf(line);
    if (!problem.ok) throw new UserError(`${file}, line ${index + 1}: ${problem.problem}.`);
    return [problem.value];
  });
  if (problems.length === 0) throw new UserError(`${file} holds no positions.`);
  return problems;
}

export const othelloSolveCommand = new Command('solve')
  .description('Solve endgames: best move, exact score for the mover, nodes, milliseconds')
  .argument('<file>', 'positions in OBF, one a line')
  .action((file: string) => {
    const problems = readProblems(file);
    const engine = createEngine();
    for (const problem of problems) {
      const start = performance.now();
      const { move, score, nodes } = solveProblem(engine, problem);
      writeOrExit(`${[move, score, nodes, Math.round(performance.now() - start)].join('\t')}\n`);
    }
  });
