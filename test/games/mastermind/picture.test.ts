import { describe, expect, test } from 'vitest';
import { mastermindLead, mastermindStill } from '../../../commands/mastermind/board/frames.js';
import { seededRandom } from '../../../src/core/random.js';
import { PEG_COLOURS } from '../../../src/games/mastermind/art.js';
import { smoothDuration, smoothGif } from '../../../src/games/mastermind/gif.js';
import { layoutOf, type RowLayout } from '../../../src/games/mastermind/layout.js';
import { drawBoard } from '../../../src/games/mastermind/picture.js';
import {
  CLASSIC,
  PEGS,
  randomCode,
  scoreGuess,
  type Variant,
} from '../../../src/games/mastermind/rules.js';
import type { Cover, Scene } from '../../../src/games/mastermind/scene.js';
import { translator } from '../../../src/i18n/translate.js';
import { centreOf, squareAround } from '../../../src/render/pen.js';
import { SHOWN, THEME } from '../../../src/render/theme.js';
import { decode, greyOf, readGif, type Picture } from '../../support/pixels.js';

const LARGEST: Variant = { pegs: 6, colours: 10, guesses: 15, repeats: false };
const CLOSED: Cover = { state: 'closed' };
const { rows: ROWS, code: CODE } = layoutOf(CLASSIC, 0);

function sceneOf(variant: Variant, secret: string, guesses: string[], cover = CLOSED): Scene {
  const rows = guesses.map((guess) => ({ guess, pins: scoreGuess(secret, guess) }));
  return { variant, rows, cover };
}

/** Reads each peg by its colour, just beside its letter. */
function pegsIn(picture: Picture, row: Pick<RowLayout, 'pegs'>) {
  const pegs = row.pegs.map((box) => {
    const { x, y } = centreOf(box);
    const colour = picture.at({ x: x - box.width * 0.34, y });
    return PEGS.find((peg) => PEG_COLOURS[peg].face === colour) ?? '.';
  });
  return pegs.join('');
}

function pinsIn(picture: Picture, row: RowLayout) {
  const symbols: Record<string, string> = { [THEME.black]: 'B', [THEME.white]: 'W' };
  return row.pins.map((box) => symbols[picture.at(centreOf(box))] ?? '').join('');
}

describe.each([3, 4, 5, 6])('a full board of %i pegs', (pegs) => {
  test.each([6, 7, 8, 9, 10, 11, 12, 13, 14, 15])('and %i guesses reads true', async (guesses) => {
    const variant = { ...LARGEST, pegs, guesses };
    const random = seededRandom(guesses);
    const secret = randomCode(variant, random);
    const codes = Array.from({ length: guesses }, () => randomCode(variant, random));
    const scene = sceneOf(variant, secret, codes, { state: 'open', secret });
    const png = drawBoard(scene);
    const picture = await decode(png);
    const { rows, code } = layoutOf(variant, guesses);

    expect([...rows, code].map((row) => pegsIn(picture, row))).toEqual([...codes, secret]);
    expect(rows.map((row) => pinsIn(picture, row))).toEqual(
      scene.rows.map(({ pins }) => 'B'.repeat(pins!.black) + 'W'.repeat(pins!.white)),
    );
    expect(png.length).toBeLessThanOrEqual(60_000);
  });

  test.each([6, 7, 10, 15])('and %i guesses keeps its size, with a row to play in', (guesses) => {
    const layouts = Array.from({ length: guesses + 1 }, (_, played) =>
      layoutOf({ ...LARGEST, pegs, guesses }, played),
    );
    for (const [played, { width, height, rows }] of layouts.entries()) {
      expect([width, height]).toEqual([layouts[0]!.width, SHOWN.height]);
      expect(width).toBeLessThanOrEqual(SHOWN.width);
      expect(rows.length).toBeGreaterThanOrEqual(Math.min(played + 1, guesses));
      expect(rows.length).toBeLessThanOrEqual(Math.min(Math.max(6, played + 3), guesses));
    }
  });
});

test.each([1, 10])('at classic guess %i, a pin is over 16 px across on a phone', async (played) => {
  const shownWidth = 256;
  const picture = await decode(drawBoard(sceneOf(CLASSIC, 'rgyb', Array(played).fill('rwww'))));
  const area = picture.count(THEME.black, layoutOf(CLASSIC, played).rows[0]!.pins[0]);
  const across = 2 * Math.sqrt(area / Math.PI) * (shownWidth / picture.width);
  expect(across).toBeGreaterThan(16);
});

test('the count of guesses tells two lengths of game apart', () => {
  const [short, long] = [8, 10].map((guesses) => sceneOf({ ...CLASSIC, guesses }, 'rgyb', []));
  expect(drawBoard(short!).equals(drawBoard(long!))).toBe(false);
});

test.each([
  [CLOSED, '....'],
  [{ state: 'lifting', secret: 'rgyb' }, 'rg..'],
  [{ state: 'open', secret: 'rgyb' }, 'rgyb'],
] as const)('the cover %j shows %s', async (cover, shown) => {
  const picture = await decode(drawBoard(sceneOf(CLASSIC, 'rgyb', ['wwdd'], cover)));
  expect(pegsIn(picture, CODE)).toBe(shown);
});

test('two secrets that gave the same pins give the same files, until the game ends', () => {
  const filesOf = (secret: string, ending: object | null) => {
    const state = { ...sceneOf(CLASSIC, secret, ['wwdd', 'rrrr']), secret };
    const match = { ending, mode: { kind: 'channel' } };
    const frames = [...mastermindLead(match, state), mastermindStill(match, state)];
    return frames.map(({ draw }) => draw(translator('en')).data.toString('base64'));
  };
  const running = filesOf('rgyb', null);
  expect(new Set(running).size).toBe(4);
  expect(filesOf('byrg', null)).toEqual(running);
  const over = { reason: 'time-up' };
  expect(filesOf('byrg', over).filter((file) => filesOf('rgyb', over).includes(file))).toEqual([]);
});

test.each([
  ['the first row of a new game', sceneOf(CLASSIC, 'rgyb', []), [0]],
  ['the next row', sceneOf(CLASSIC, 'rgyb', ['rrgg', 'wwdd']), [2]],
  ['a row that awaits its pins', { rows: [{ guess: 'rrgg', pins: null }] }, [0]],
  ['no row after a win', sceneOf(CLASSIC, 'rgyb', ['rgyb']), []],
  ['no row once the code is open', { cover: { state: 'open', secret: 'rgyb' } }, []],
] as const)('the board lights %s', async (_, scene, lit) => {
  const picture = await decode(drawBoard({ ...sceneOf(CLASSIC, 'rgyb', []), ...scene }));
  const isLit = (row: number) => picture.count(THEME.accent, ROWS[row]!.number) > 0;
  expect([...ROWS.keys()].filter(isLit)).toEqual(lit);
});

test('a guess that earned no pins differs from one that awaits them', async () => {
  const plates = [{ black: 0, white: 0 }, null].map(async (pins) => {
    const scene = { variant: CLASSIC, rows: [{ guess: 'rrgg', pins }], cover: CLOSED };
    return (await decode(drawBoard(scene))).at(centreOf(ROWS[0]!.pins[0]!));
  });
  expect(new Set(await Promise.all(plates)).size).toBe(2);
});

describe('in greyscale, on the smallest pegs', () => {
  const { rows } = layoutOf(LARGEST, 15);
  const guesses = ['rgybwd', ...Array(14).fill('opcmrg')];
  const board = () => decode(drawBoard(sceneOf(LARGEST, 'rygopc', guesses)));

  /** The pixels that stand well apart from the first, which is the ground. */
  function shapeOf(pixels: number[], contrast: number) {
    return pixels.map((rgb) => Math.abs(greyOf(rgb) - greyOf(pixels[0]!)) > contrast);
  }
  const difference = (one: boolean[], other: boolean[]) =>
    one.filter((inked, at) => inked !== other[at]).length;

  test('every peg has a letter of its own that stands out', async () => {
    const picture = await board();
    const letters = [...rows[0]!.pegs, ...rows[1]!.pegs]
      .slice(0, PEGS.length)
      .map((box) => shapeOf(picture.within(squareAround(centreOf(box), 11)), 70));
    for (const [index, letter] of letters.entries()) {
      expect(letter.filter(Boolean).length).toBeGreaterThan(60);
      const others = letters.toSpliced(index, 1).map((other) => difference(letter, other));
      expect(Math.min(...others), PEGS[index]).toBeGreaterThan(15);
    }
  });

  test('pins stand out from their plate, and differ in shape', async () => {
    const picture = await board();
    expect(pinsIn(picture, rows[0]!)).toBe('BWW');
    const [black, white, , none] = rows[0]!.pins.map((box) =>
      shapeOf(picture.within(squareAround(centreOf(box), 15)), 70),
    );
    expect(difference(black!, none!)).toBeGreaterThan(100);
    expect(difference(white!, none!)).toBeGreaterThan(100);
    expect(difference(black!, white!)).toBeGreaterThan(15);
  });
});

describe('the GIF', () => {
  test('lands the pegs one by one, then the pins, and then lifts the cover', async () => {
    const scene = sceneOf(CLASSIC, 'rgyb', ['wwdd', 'rrgg'], { state: 'open', secret: 'rgyb' });
    const seen = await readGif(smoothGif(scene)).watch((picture) =>
      [pegsIn(picture, ROWS[1]!), pinsIn(picture, ROWS[1]!), pegsIn(picture, CODE)].join(' '),
    );
    expect([...new Set(seen)]).toEqual([
      ...['....', 'r...', 'rr..', 'rrg.', 'rrgg'].map((pegs) => `${pegs}  ....`),
      'rrgg B ....',
      ...['....', 'r...', 'rg..', 'rgy.', 'rgyb'].map((code) => `rrgg BW ${code}`),
    ]);
  });

  test.each([
    ['a miss', sceneOf(CLASSIC, 'rgyb', ['wwdd'])],
    ['a guess that makes room', sceneOf(CLASSIC, 'rgyb', Array(6).fill('rrgg'))],
    ['a win', sceneOf(LARGEST, 'rgybwd', ['rgybwd'], { state: 'open', secret: 'rgybwd' })],
    ['a game given up unplayed', sceneOf(CLASSIC, 'rgyb', [], { state: 'open', secret: 'rgyb' })],
  ])('of %s plays once and ends on the still', async (_, scene) => {
    const gif = readGif(smoothGif(scene));
    expect([gif.loops, gif.ms]).toEqual([false, smoothDuration(scene)]);
    expect((await gif.last()).rgba.equals((await decode(drawBoard(scene))).rgba)).toBe(true);
  });
});
