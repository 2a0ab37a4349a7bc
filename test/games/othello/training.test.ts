import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { planDrill } from '../../../src/games/othello/engine/drill.js';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { soundMoves } from '../../../src/games/othello/engine/refute.js';
import { NAMED_OPENINGS, openingNamed } from '../../../src/games/othello/opening-names.js';
import { PHASES } from '../../../src/games/othello/phases.js';
import { averageIn, costliestTopic, runsOf } from '../../../src/games/othello/practice/losses.js';
import { unpackMistake } from '../../../src/games/othello/practice/mistakes.js';
import { packGame } from '../../../src/games/othello/reviewed-game.js';
import { playLine, START } from '../../../src/games/othello/rules.js';
import { formatSquare, parseSquare } from '../../../src/games/othello/square.js';

const engine = createEngine();
const after = (name: string) => playLine(START, openingNamed(name)!.moves).at(-1)!.after;

test.each([
  ['Tiger', 'black', 5],
  ['Tiger', 'white', 5],
  ['F.A.T. draw', 'white', 2],
] as const)('a drill of the %s as %s takes every sound move, and no other', (name, side, most) => {
  const { lead, solutions } = planDrill(engine, after(name), side, seededRandom(1));
  const nexts = new Map<string, { ply: ReturnType<typeof playLine>[0]; squares: Set<number> }>();
  for (const solution of solutions) {
    const line = [...lead, ...solution];
    const plies = playLine(after(name), line);
    expect([plies[lead.length]!.colour, plies.at(-1)!.colour]).toEqual([side, side]);
    for (const [at, ply] of plies.entries()) {
      const key = line.slice(0, at).join();
      nexts.set(key, { ply, squares: (nexts.get(key)?.squares ?? new Set()).add(ply.square) });
    }
  }
  for (const { ply, squares } of nexts.values()) {
    const sound = soundMoves(engine, ply.before);
    const replies = sound.filter((square) => squares.has(square)).slice(0, 1);
    expect(squares).toEqual(new Set(ply.colour === side ? sound : replies));
  }
  expect(Math.max(...solutions.map(({ length }) => length))).toBe(2 * most - 1);
});

test('the replies vary', () => {
  const leads = [1, 2, 3, 4, 5, 6].map(
    (seed) => planDrill(engine, after('Cow'), 'black', seededRandom(seed)).lead[0],
  );
  expect(new Set(leads).size).toBeGreaterThan(1);
});

test('a drill’s buttons find each opening again by its name', () => {
  expect(NAMED_OPENINGS.filter((opening) => openingNamed(opening.name) !== opening)).toEqual([]);
});

test('a mistake is turned round whole, with a handicap’s corner', () => {
  const start = { ...START, cells: START.cells.with(0, 'black') };
  const moves = ['f5', 'f4', 'd6'].map((name) => parseSquare(name)!);
  const turned = unpackMistake(packGame({ start, moves, opening: 0 }), 2);
  expect([...turned.moves, turned.played, turned.better].map(formatSquare)).toEqual([
    'c4',
    'c5',
    'e3',
  ]);
  expect(turned.start.cells).toEqual(START.cells.with(63, 'black'));
});

test('losses are averaged over moves, and not over games', () => {
  const games = [
    { moves: { opening: 8, middle: 2 }, discs: { opening: 8, middle: 12 }, topics: { quiet: 12 } },
    { moves: { middle: 10 }, discs: { middle: 30 }, topics: { corners: 9, quiet: 4, tempo: 15 } },
  ];
  expect(PHASES.map((phase) => averageIn(games, [phase]))).toEqual([1, 3.5, null]);
  expect(averageIn(games, PHASES)).toBe(2.5);
  expect(costliestTopic(games)).toEqual({ topic: 'quiet', discs: 16 });
  expect(runsOf([...games, ...games, games[0]!], 2).map(({ length }) => length)).toEqual([2, 3]);
  expect(costliestTopic([])).toBeNull();
});
