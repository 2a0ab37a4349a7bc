import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { messageOf, UserError } from '../core/user-error.js';
import { MAX_FILE_BYTES } from '../games/othello/transcript/problem.js';
import type { TranscriptProblem } from '../games/othello/transcript/problem.js';
import { writeOrExit } from './output.js';

const MOST_PROBLEMS = 100;

const REASONS: Readonly<Record<TranscriptProblem['code'], string>> = {
  'too-large': 'is over 50 MB. Split it into smaller files.',
  binary: 'is not a text file. Save the games as text, PGN or GGF.',
  empty: 'is empty.',
  'no-game': 'holds no Othello moves. A transcript looks like f5d6c3.',
  occupied: 'is illegal: the square is taken.',
  'flips-nothing': 'is illegal: it flips no disc.',
  'game-over': 'is illegal: the game was already over.',
  'needless-pass': 'is illegal: that player had a move, so could not pass.',
  'wrong-colour': "is illegal: it was the other player's turn.",
  unreadable: 'is not a square from a1 to h8, a pass or the number of this move.',
  'other-start': 'sets up another starting position. Only games from the usual one can be read.',
  'other-game': 'is not ordinary Othello.',
  'broken-record': 'is where the GGF record is damaged or cut off.',
};

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory, not a file',
  EACCES: 'permission denied',
};

function describe(file: string, problem: TranscriptProblem): string {
  if (!('line' in problem)) return `${file} ${REASONS[problem.code]}`;
  const { code, game, line, move, text } = problem;
  return `${file}, line ${line}, game ${game}, move ${move}: "${text}" ${REASONS[code]}`;
}

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    // A pipe has no size, so the read itself also stops just past the limit.
    if ((await stat(file)).size <= MAX_FILE_BYTES) {
      return await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
    }
  } catch (error) {
    const reason = FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new UserError(`Cannot read ${file}: ${reason}.`);
  }
  throw new UserError(describe(file, { code: 'too-large' }));
}

async function check(file: string): Promise<void> {
  const { formatTranscript, scanTranscripts } =
    await import('../games/othello/transcript/index.js');
  let problems = 0;
  for (const result of scanTranscripts(await readBytes(file))) {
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
  .argument('<file>', 'transcripts as text, CSV, PGN or GGF')
  .action(check);
