import { Command } from 'commander';
import { decodeText } from '../core/decode.js';
import { UserError } from '../core/user-error.js';
import { createEngine } from '../games/othello/engine/engine.js';
import { parseObf, type Problem } from '../games/othello/engine/obf.js';
import { solveProblem } from '../games/othello/engine/solve.js';
import { withPositionsAsObf } from '../games/othello/position-text.js';
import { MAX_FILE_BYTES } from '../games/othello/transcript/problem.js';
import { plainText, splitLines } from '../games/othello/transcript/text.js';
import { writeOrExit } from './output.js';
import { readBytes } from './read-file.js';

/** Zebra reads no further than this line. */
const END_OF_SCRIPT = /^% End of the endgame script/im;

/** A line without a row of squares is a title or a note, and one of only dashes is a rule. */
const HOLDS_POSITION = /^(?!\s*[%#;])(?=.*[^-.*\s]).*?(?:[-.*xo0bw][ ,|/]?){8}/i;

/** Checks every line first, so that a slip at the end does not show only after hours of solving. */
async function readProblems(file: string): Promise<Problem[]> {
  const text = plainText(decodeText(await readBytes(file, MAX_FILE_BYTES)));
  const script = withPositionsAsObf(text.split(END_OF_SCRIPT, 1)[0]!);
  const problems = splitLines(script).flatMap((line, index) => {
    if (!HOLDS_POSITION.test(line)) return [];
    const problem = parseObf(line);
    if (!problem.ok) throw new UserError(`${file}, line ${index + 1}: ${problem.problem}.`);
    return [problem.value];
  });
  if (problems.length === 0) throw new UserError(`${file} holds no positions.`);
  return problems;
}

export const othelloSolveCommand = new Command('solve')
  .description('Solve endgames: best move, exact score for the mover, nodes, milliseconds')
  .argument('<file>', 'positions in OBF, FEN or a Zebra script')
  .action(async (file: string) => {
    const problems = await readProblems(file);
    const engine = createEngine();
    for (const problem of problems) {
      const start = performance.now();
      const { move, score, nodes } = solveProblem(engine, problem);
      writeOrExit(`${[move, score, nodes, Math.round(performance.now() - start)].join('\t')}\n`);
    }
  });
