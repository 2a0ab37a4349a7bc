// The shipped puzzles: a line each, as `position difficulty`. A puzzle's position is its id.

import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package.js';
import type { Graded } from '../../../records/puzzles.js';
import type { Proof, Deduction } from '../deduction/steps.js';
import type { MastermindSetup, MastermindState } from '../game.js';
import type { Topic } from './lessons.js';
import { setupOf } from './position.js';

export const PUZZLE_FILE = 'assets/mastermind/puzzles.txt';

let shipped: readonly Graded[] | undefined;

export function shippedPuzzles(): readonly Graded[] {
  return (shipped ??= readFileSync(packageFile(PUZZLE_FILE), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [id = '', difficulty] = line.split(' ');
      return { id, difficulty: Number(difficulty) };
    }));
}

/** The lesson for a proof: that of supposing if it must suppose, or else that of its first step. */
function themeOf(steps: readonly Deduction[]): Topic {
  if (steps.some(({ rule }) => rule === 'suppose')) return 'checking';
  const finding = steps[0]!.findings[0]!;
  if ('place' in finding) return 'places';
  return finding.count === 0 ? 'ruling-out' : 'counting';
}

export const puzzleOf = (
  position: MastermindState,
  { code, steps }: Proof,
): { setup: MastermindSetup; theme: Topic } => ({
  setup: setupOf(position, { ask: { kind: 'crack' }, answer: code, steps }),
  theme: themeOf(steps),
});
