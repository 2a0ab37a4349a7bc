// The shipped puzzles: a line each, as `game answers theme difficulty`.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package.js';
import type { Square } from '../square.js';
import { unpackMoves } from '../transcript/packed.js';
import type { Answers } from './exercise.js';
import { isTopic, type Topic } from './topics.js';

export const PUZZLE_FILE = 'assets/othello/puzzles.txt';

/** With this many empty squares or fewer, a puzzle's answers are all the moves that win. */
export const PROVED_FROM = 16;

export interface RatedPuzzle {
  /** The game so far, from the usual start and without passes. */
  readonly moves: readonly Square[];
  readonly answers: Answers;
  readonly theme: Topic;
  readonly difficulty: number;
}

export function parsePuzzle(line: string): RatedPuzzle {
  const [moves = '', answers = '', theme, difficulty] = line.split(' ');
  if (!isTopic(theme)) throw new Error(`This is no puzzle: ${line}`);
  return {
    moves: unpackMoves(moves),
    answers: answers.split(',').map(unpackMoves),
    theme,
    difficulty: Number(difficulty),
  };
}

/** A puzzle is unpacked only when it is played. */
export interface ListedPuzzle {
  /** It comes from the moves, so it outlives a new set that keeps the puzzle. */
  readonly id: string;
  readonly theme: string;
  readonly difficulty: number;
  readonly line: string;
}

let shipped: readonly ListedPuzzle[] | undefined;

export function shippedPuzzles(): readonly ListedPuzzle[] {
  return (shipped ??= readFileSync(packageFile(PUZZLE_FILE), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [moves = '', , theme = '', difficulty] = line.split(' ');
      const id = createHash('sha256').update(moves).digest('hex').slice(0, 10);
      return { id, theme, difficulty: Number(difficulty), line };
    }));
}
