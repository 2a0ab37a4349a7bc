import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../src/core/package.js';
import { seededRandom } from '../../../src/core/random.js';
import { boardOf, emptiesOf } from '../../../src/games/othello/engine/board.js';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { moveValues } from '../../../src/games/othello/engine/search.js';
import { goalAfter, solutionsOf, type Goal } from '../../../src/games/othello/practice/exercise.js';
import {
  parsePuzzle,
  PROVED_FROM,
  PUZZLE_FILE,
  shippedPuzzles,
} from '../../../src/games/othello/practice/puzzle-file.js';
import { THEMES } from '../../../src/games/othello/practice/topics.js';
import { playLine, START } from '../../../src/games/othello/rules.js';
import { shortlist } from '../../../src/records/puzzles.js';

const engine = createEngine();
const listed = shippedPuzzles();
const puzzles = listed.map(({ line }) => parsePuzzle(line));
const isEndgame = ({ moves }: (typeof puzzles)[number]) => 60 - moves.length <= PROVED_FROM;

/** Each move of the solution, with the moves that are accepted in its place. */
const stepsOf = ({ moves, answers }: (typeof puzzles)[number]) =>
  playLine(START, [...moves, ...answers.map(([first]) => first!)])
    .slice(moves.length)
    .map((ply, index) => ({ ply, accepted: answers[index]! }));

test('no theme is scarce or dominant, and every stage of a game has hard puzzles too', () => {
  const counts = THEMES.map((theme) => puzzles.filter((it) => it.theme === theme).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(puzzles.length);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(150);
  expect(Math.max(...counts)).toBeLessThan(puzzles.length / 4);
  const empties = new Set(puzzles.map(({ moves }) => 60 - moves.length));
  expect(Array.from({ length: 49 }, (_, at) => 4 + at).filter((it) => !empties.has(it))).toEqual(
    [],
  );
  const hard = puzzles.filter(({ difficulty }) => difficulty >= 2000);
  expect(hard.filter((it) => !isEndgame(it)).length).toBeGreaterThan(hard.length / 3);
});

test('the set is small on disk, and has no position twice', () => {
  expect(statSync(packageFile(PUZZLE_FILE)).size).toBeLessThan(500_000);
  expect(new Set(listed.map(({ id }) => id)).size).toBe(puzzles.length);
  const boards = puzzles.map((puzzle) => stepsOf(puzzle)[0]!.ply.before.cells.join());
  expect(new Set(boards).size).toBe(puzzles.length);
});

test('an endgame accepts every move that wins, and its replies are the best', () => {
  for (const puzzle of puzzles.filter(isEndgame).filter((_, index) => index % 40 === 0)) {
    const steps = stepsOf(puzzle);
    for (const { ply, accepted } of steps) {
      const { moves } = moveValues(engine, boardOf(ply.before));
      const best = moves.filter(({ value }) => value === moves[0]!.value).map((it) => it.square);
      const winners = moves.filter(({ value }) => value > 0).map((it) => it.square);
      const isReply = ply.colour !== steps[0]!.ply.colour;
      expect(best).toEqual(expect.arrayContaining([...accepted]));
      expect(new Set(winners)).toEqual(new Set(isReply ? [] : accepted));
    }
    expect(steps.at(-1)!.ply.colour).toBe(steps[0]!.ply.colour);
  }
});

test('a tactic’s answer is the best move at a depth that did not choose it', () => {
  const tactics = puzzles
    .filter((it) => it.moves.length < 39)
    .filter((_, index) => index % 70 === 0);
  expect(tactics.length).toBeGreaterThan(15);
  for (const puzzle of tactics) {
    const [{ ply }] = stepsOf(puzzle) as [ReturnType<typeof stepsOf>[number]];
    const board = boardOf(ply.before);
    expect(emptiesOf(board)).toBeGreaterThan(PROVED_FROM);
    expect(moveValues(engine, board, { depth: 11 }).moves[0]!.square).toBe(ply.square);
  }
});

test.each([800, 1200, 1600, 2000, 2400])('there are puzzles near a rating of %i', (rating) => {
  const near = shortlist(listed, rating, seededRandom(1));
  expect(near).not.toEqual([]);
  for (const { difficulty } of near) {
    expect(Math.abs(difficulty - rating)).toBeLessThanOrEqual(100);
  }
});

test.each([
  [[1], null],
  [[2], 'solved'],
  [[3], 'missed'],
  [[1, 4, 5], 'solved'],
  [[1, 4, 6], 'missed'],
])('after %j a goal is %s', (moves, outcome) => {
  const goal: Goal = { solver: 'black', solutions: solutionsOf([[1, 2], [4], [5]]), outcome: null };
  expect(moves.reduce(goalAfter, goal).outcome).toBe(outcome);
});
