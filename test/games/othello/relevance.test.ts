import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../src/core/random.js';
import { othello, type OthelloState } from '../../../src/games/othello/game.js';
import { bearsOn } from '../../../src/games/othello/relevance.js';
import { legalMoves, opposite, type Cell } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';

const stateAfter = (opening: readonly string[]) => othello.start({ opening });
const positionsIn = ({ plies }: OthelloState) => plies.map(({ after }) => after);

function randomGame(seed: number, start: readonly string[] = []) {
  const random = seededRandom(seed);
  const moves = [...start];
  for (let state = stateAfter(moves); state.position.turn !== null;) {
    moves.push(formatSquare(pick(legalMoves(state.position), random)));
    const played = othello.play(state, moves.at(-1)!);
    if (played.ok) state = played.value;
  }
  return moves;
}

test.each([6, 15, 30, 50])(
  'after %i moves, any game that parts only at the last one bears on it',
  (length) => {
    const moves = randomGame(length).slice(0, length);
    for (let seed = 0; seed < 5; seed += 1) {
      const aside = stateAfter(randomGame(seed, moves.slice(0, -1)));
      expect(bearsOn(positionsIn(aside), stateAfter(moves))).toBe(true);
    }
  },
);

test('so does the same board with a few discs turned, and its mirror image', () => {
  const state = stateAfter(randomGame(1).slice(0, 30));
  const cells = state.position.cells.map((cell, square) =>
    [27, 28].includes(square) ? (cell === 'black' ? 'white' : 'black') : cell,
  );
  expect(bearsOn([{ ...state.position, cells: cells.toReversed() }], state)).toBe(true);
});

test('games that share only their first move do not', () => {
  const others = [11, 12, 13, 14].flatMap((seed) =>
    positionsIn(stateAfter(randomGame(seed, ['d3']))),
  );
  const moves = randomGame(1, ['d3']);
  expect(
    [1, 10, 20, 40, 55].filter((length) => bearsOn(others, stateAfter(moves.slice(0, length)))),
  ).toEqual([]);
});

test('so does each of its 16 turns, mirrors and colourings', () => {
  const state = stateAfter(randomGame(2).slice(0, 14));
  const quarterTurn = (cells: readonly Cell[]) =>
    cells.map((_, square) => cells[(7 - (square % 8)) * 8 + Math.floor(square / 8)]!);
  const turns = [state.position.cells];
  while (turns.length < 4) turns.push(quarterTurn(turns.at(-1)!));
  const boards = turns
    .flatMap((cells) => [cells, cells.map((_, square) => cells[square ^ 56]!)])
    .flatMap((cells) => [cells, cells.map((cell) => cell && opposite(cell))]);
  expect(new Set(boards.map(String)).size).toBe(16);
  expect(boards.filter((cells) => !bearsOn([{ ...state.position, cells }], state))).toEqual([]);
});

test.each(['f5d6c3', 'f5f6e6f4', 'f5d6c3d3c4'])(
  'the common opening %s gives nothing away',
  (line) => {
    const state = stateAfter(line.match(/../g)!);
    expect(bearsOn(positionsIn(state), state)).toBe(false);
  },
);
