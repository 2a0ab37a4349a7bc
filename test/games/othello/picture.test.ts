import { describe, expect, test } from 'vitest';
import { flippingScenes, placedScene, stillScene } from '../../../src/games/othello/animation.js';
import { drawEvaluationGraph } from '../../../src/games/othello/evaluation-graph.js';
import { replayGif, smoothDuration, smoothGif } from '../../../src/games/othello/gif.js';
import { classicMove } from '../../../src/games/othello/classic.js';
import { boxOf, PANEL } from '../../../src/games/othello/layout.js';
import { drawBoard } from '../../../src/games/othello/picture.js';
import { legalMoves, START, type Ply } from '../../../src/games/othello/rules.js';
import type { Mark } from '../../../src/games/othello/scene.js';
import { SQUARES } from '../../../src/games/othello/square.js';
import { centreOf } from '../../../src/render/pen.js';
import { THEME } from '../../../src/render/theme.js';
import { decode, readGif, type Picture } from '../../support/pixels.js';
import { lastPlyOf, pliesOf, squaresOf } from './plies.js';

const moves: number[] = [];
for (let position = START; position.turn !== null; position = lastPlyOf(moves).after) {
  moves.push(classicMove(position));
}
const GAME = pliesOf(moves);

/** White plays g2, and flips f3 and then e4. */
const LONG_FLIP = lastPlyOf('d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2');
const [NEAR, FAR] = squaresOf('f3 e4') as [number, number];

const stillOf = (ply: Ply) => drawBoard(stillScene(ply.after, ply));

/** Looks above the middle of the square, clear of any dot or lettering. */
function discOn(picture: Picture, square: number) {
  const { x, y } = centreOf(boxOf(square));
  const colour = picture.at({ x, y: y - 10 });
  return (['black', 'white'] as const).find((side) => THEME[side] === colour) ?? null;
}

describe('the board', () => {
  test('has the right disc on every square, all through a game', async () => {
    for (const ply of GAME) {
      const png = stillOf(ply);
      const picture = await decode(png);
      expect(SQUARES.map((square) => discOn(picture, square))).toEqual(ply.after.cells);
      expect([picture.width, picture.height]).toEqual([720, 600]);
      expect(png.length).toBeLessThanOrEqual(60_000);
    }
  });

  test('names each legal move, and writes on no other empty square', async () => {
    const { after } = lastPlyOf('d3c5e6e3d6f5f4d2c3d7c6g5g4b6c7g3g6b3b2b1');
    const png = drawBoard(stillScene(after, null));
    const picture = await decode(png);
    const written = SQUARES.filter(
      (square) => after.cells[square] === null && picture.count(THEME.white, boxOf(square)) > 50,
    );
    expect(written).toEqual(legalMoves(after));
    expect(new Set(written.map((square) => picture.within(boxOf(square)).join())).size).toBe(27);
    expect(png.length).toBeLessThanOrEqual(60_000);
  });

  test('lights the last move and dots the discs that it flipped', async () => {
    const lit = await decode(stillOf(LONG_FLIP));
    const plain = await decode(drawBoard(stillScene(LONG_FLIP.after, null)));
    const differing = (pointOf: (square: number) => { x: number; y: number }) =>
      SQUARES.filter((square) => lit.at(pointOf(square)) !== plain.at(pointOf(square)));
    expect(differing((square) => centreOf(boxOf(square)))).toEqual([NEAR, FAR]);
    expect(differing((square) => ({ x: boxOf(square).x + 3, y: boxOf(square).y + 3 }))).toEqual([
      LONG_FLIP.square,
    ]);
  });

  test.each([
    ['black', GAME[1]!, [true, false]],
    ['white', GAME[0]!, [false, true]],
    ['nobody', GAME.at(-1)!, [false, false]],
  ])('lights the card of %s when that is who moves', async (_, ply, lit) => {
    const picture = await decode(stillOf(ply));
    const cards = [PANEL.y + 30, PANEL.y + PANEL.height - 30];
    expect(cards.map((y) => picture.at({ x: PANEL.x + 3, y }) === THEME.accent)).toEqual(lit);
  });

  test("shows each side's own count", async () => {
    const countsShown = async (black: number, white: number) => {
      const cells = SQUARES.map((square) => {
        if (square < black) return 'black';
        return square < black + white ? 'white' : null;
      });
      const picture = await decode(drawBoard(stillScene({ cells, turn: null }, null)));
      return [PANEL.y + 40, PANEL.y + PANEL.height - 28].map((y) =>
        picture.within({ ...PANEL, y, height: 28 }).join(),
      );
    };
    const [twelve, thirty] = await countsShown(12, 30);
    expect(twelve === thirty).toBe(false);
    expect((await countsShown(30, 12)).join('|') === `${thirty}|${twelve}`).toBe(true);
  });

  test('makes the best mark stand out, and draws each value and sign differently', async () => {
    const markOn = async (mark: Omit<Mark, 'square'>) =>
      decode(drawBoard(stillScene(START, null, [{ square: 19, ...mark }])));
    const best = await markOn({ value: 4, best: true });
    const others = await Promise.all(
      [4, -4, 0, -64].map((value) => markOn({ value, best: false })),
    );
    expect(best.count(THEME.accent, boxOf(19))).toBeGreaterThan(2000);
    expect(others.map((picture) => picture.count(THEME.accent, boxOf(19)))).toEqual([0, 0, 0, 0]);
    const all = [best, ...others, await markOn({ best: true })];
    expect(new Set(all.map((picture) => picture.within(boxOf(19)).join())).size).toBe(6);
  });
});

describe('the steps of a move', () => {
  test('the disc is placed before anything flips', () => {
    const { cells, legal } = placedScene(LONG_FLIP);
    expect(cells).toEqual(LONG_FLIP.before.cells.with(LONG_FLIP.square, 'white'));
    expect(legal).toEqual([]);
  });

  test('flips spread outward', () => {
    const stages = flippingScenes(LONG_FLIP, 2);
    expect(stages.map(({ flipped, turning, cells }) => [flipped, turning, cells[FAR]])).toEqual([
      [[], [NEAR], 'black'],
      [[NEAR], [FAR], 'white'],
    ]);
  });

  test('there is one stage when asked, or when two would look alike', () => {
    expect(flippingScenes(LONG_FLIP, 1).map(({ turning }) => turning)).toEqual([[NEAR, FAR]]);
    expect(flippingScenes(lastPlyOf('d3'), 2)).toHaveLength(1);
  });

  test('a half-turned disc shows both of its colours', async () => {
    const picture = await decode(drawBoard(flippingScenes(LONG_FLIP, 2)[0]!));
    expect(picture.count(THEME.black, boxOf(NEAR))).toBeGreaterThan(200);
    expect(picture.count(THEME.white, boxOf(NEAR))).toBeGreaterThan(200);
    expect(picture.count(THEME.white, boxOf(FAR))).toBe(0);
  });
});

describe('GIFs', () => {
  test.each([1, 3])('%i moves play once and end on the true still', async (count) => {
    const plies = GAME.slice(30, 30 + count);
    const gif = readGif(smoothGif(plies));
    const [first, ...rest] = gif.frames;
    expect([gif.loops, gif.ms]).toEqual([false, smoothDuration(plies)]);
    expect([first?.width, first?.height]).toEqual([720, 600]);
    expect(rest.every(({ width }) => width < 720)).toBe(true);
    expect(gif.frames.every(({ leftInPlace, ms }) => leftInPlace && ms >= 20)).toBe(true);
    const still = await decode(stillOf(plies.at(-1)!));
    expect((await gif.last()).rgba.equals(still.rgba)).toBe(true);
  });

  test('the disc lands, then the near disc turns, then the far one', async () => {
    const seen = await readGif(smoothGif([LONG_FLIP])).watch((picture) =>
      [LONG_FLIP.square, NEAR, FAR].filter((square) => discOn(picture, square) === 'white').join(),
    );
    const { square } = LONG_FLIP;
    expect([...new Set(seen)]).toEqual([
      '',
      `${square}`,
      `${square},${NEAR}`,
      `${square},${NEAR},${FAR}`,
    ]);
  });

  test('a replay fits 3 MB, loops and ends on its last position', async () => {
    expect(replayGif(GAME).length).toBeLessThanOrEqual(3_000_000);
    const gif = readGif(replayGif(GAME.slice(0, 10)));
    expect(gif.loops).toBe(true);
    const still = await decode(stillOf(GAME[9]!));
    expect((await gif.last()).rgba.equals(still.rgba)).toBe(true);
  });

  test('a game with no moves replays as its start, and has no move to animate', async () => {
    const picture = await readGif(replayGif([])).last();
    expect(SQUARES.map((square) => discOn(picture, square))).toEqual(START.cells);
    expect(() => smoothGif([])).toThrow('no move to animate');
  });
});

describe('the evaluation graph', () => {
  const points = Array.from({ length: 41 }, (_, move) => ({
    value: move < 20 ? 12 : -12,
    exact: move >= 30,
  }));
  const left = { x: 40, y: 0, width: 160, height: 220 };
  const right = { ...left, x: 230 };

  test("fills Black's lead upward and White's downward", async () => {
    const picture = await decode(drawEvaluationGraph({ points, highlights: [] }));
    expect(picture.at({ x: 100, y: 90 })).toBe(THEME.black);
    expect(picture.at({ x: 260, y: 120 })).toBe(THEME.white);
    expect(picture.count(THEME.white, left) + picture.count(THEME.black, right)).toBe(0);
  });

  test('sets off the exact stretch, the costly moves and the cursor', async () => {
    const plain = await decode(drawEvaluationGraph({ points, highlights: [] }));
    const marked = await decode(drawEvaluationGraph({ points, highlights: [5], cursor: 10 }));
    expect([280, 320].map((x) => plain.at({ x, y: 40 }) === THEME.felt)).toEqual([false, true]);
    expect([plain, marked].map((each) => each.count('#ff5a5f', left) > 0)).toEqual([false, true]);
    expect([plain, marked].map((each) => each.count(THEME.accent, left) > 0)).toEqual([
      false,
      true,
    ]);
  });

  test.each([0, 1])('draws its axes for %i points', async (count) => {
    const graph = drawEvaluationGraph({ points: points.slice(0, count), highlights: [7] });
    expect((await decode(graph)).count(THEME.muted)).toBeGreaterThan(100);
  });
});
