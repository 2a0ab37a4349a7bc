import { Command } from 'commander';
import { MAX_FILE_BYTES, MOST_NESTING } from '../games/othello/transcript/problem.js';
import type { TranscriptProblem } from '../games/othello/transcript/problem.js';
import { writeOrExit } from './output.js';
import { readBytes } from './read-file.js';

const MOST_PROBLEMS = 100;

const REASONS: Readonly<Record<TranscriptProblem['code'], string>> = {
  'too-large': 'is over 50 MB. Split it into smaller files.',
  binary: 'is not a text file or a WTHOR archive. Save the games as text, PGN, SGF or GGF.',
  empty: 'is empty.',
  'no-game': 'holds no Othello moves. A transcript looks like f5d6c3.',
  'bare-link': 'holds a link with no moves in it, and links are never opened. Copy the moves.',
  'broken-json': 'holds JSON that is damaged, or is no game from Othello Quest or Egaroucid.',
  'broken-wthor': 'is a WTHOR file that is cut off, or is not one of games on an 8×8 board.',
  'too-deep': `nests brackets more than ${MOST_NESTING} deep.`,
  misnumbered: 'must be the number in exactly one cell of the grid, in line with its columns.',
  occupied: 'is illegal: the square is taken.',
  'flips-nothing': 'is illegal: it flips no disc.',
  'game-over': 'is illegal: the game was already over.',
  'needless-pass': 'is illegal: that player had a move, so could not pass.',
  'wrong-colour': "is illegal: it was the other player's turn.",
  unreadable: 'is not a square from a1 to h8, a pass or the number of this move.',
  'other-start':
    'is no starting position, which has 64 squares with the centre filled, and the side to move.',
  'other-game': 'is not ordinary Othello.',
  'broken-record': 'is where the record is damaged or cut off.',
};

function describe(file: string, problem: TranscriptProblem): string {
  if (!('line' in problem)) return `${file} ${REASONS[problem.code]}`;
  const { code, game, line, move, text } = problem;
  const place = line === null ? file : `${file}, line ${line}`;
  return `${place}, game ${game}, move ${move}: "${text}" ${REASONS[code]}`;
}

async function check(file: string): Promise<void> {
  const { formatTranscript, scanTranscripts } =
    await import('../games/othello/transcript/index.js');
  let problems = 0;
  for (const result of scanTranscripts(await readBytes(file, MAX_FILE_BYTES))) {
    if (result.ok) {
      const { moves, score } = result.value;
      const outcome = score ? `${score.black}-${score.white}` : 'unfinished';
      writeOrExit(`${formatTranscript(moves)} ${outcome}\n`);
      continue;
    }
    process.exitCode = 1;
    console.error(describe(file, result.problem));
    if (++problems === MOST_PROBLEMS) {
      console.error(`Stopped after ${MOST_PROBLEMS} problems. The rest of ${file} was not read.`);
      return;
    }
  }
}

export const othelloCheckCommand = new Command('check')
  .description('replay the games in a file, and print each with its official score')
  .argument('<file>', 'games as text, links, grids, CSV, PGN, SGF, GGF, JSON or WTHOR')
  .action(check);
