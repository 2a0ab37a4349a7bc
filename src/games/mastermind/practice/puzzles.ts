// The shipped puzzles: a line each, as `position difficulty`. A puzzle's position is its id.

import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package.js';
import type { Graded } from '../../../records/puzzles.js';
import { prove, type Step } from '../deduction/steps.js';
import type { MastermindSetup } from '../game.js';
import type { Topic } from './lessons.js';
import { parsePosition, setupOf } from './position.js';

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
function themeOf(steps: readonly Step[]): Topic {
  if (steps.some(({ rule }) => rule === 'suppose')) return 'checking';
  const finding = steps[0]!.findings[0]!;
  if ('place' in finding) return 'places';
  return finding.count === 0 ? 'ruling-out' : 'counting';
}

export function puzzleOf(id: string): { setup: MastermindSetup; theme: Topic } {
  const position = parsePosition(id);
  const proof = prove(position);
  if (proof === null) throw new Error(`This is no puzzle: ${id}`);
  const { code: answer, steps } = proof;
  return { setup: setupOf(position, { ask: { kind: 'crack' }, answer, steps }), theme: themeOf(steps) };
}
