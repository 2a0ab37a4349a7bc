import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { bestGuess, hint } from '../../../src/games/mastermind/hint.js';
import { reviewGame, reviewRow } from '../../../src/games/mastermind/review.js';
import { CLASSIC, randomCode } from '../../../src/games/mastermind/rules.js';
import { allCodes, exhaustive, fitting, groupsOf, rowsOf, variantOf } from './plain-solver.js';

test('a poor opening loses what the optimal search says', () => {
  const review = reviewRow(CLASSIC, rowsOf('gybw', ['rrrr']), 0);
  expect(review).toMatchObject({ before: 1296, after: 625, better: 'rrgy', exact: true });
  expect(review.lost).toBeGreaterThan(0.5);
  expect(reviewRow(CLASSIC, rowsOf('gybw', ['ddwb']), 0)).toMatchObject({ lost: 0, better: null });
});

test.each([variantOf(3, 4), variantOf(3, 5, false)])(
  'skill in %o is what trying everything gives',
  (variant) => {
    const plain = exhaustive(variant);
    const random = seededRandom(4);
    const draw = () => randomCode(variant, random);
    for (let game = 0; game < 30; game++) {
      const secret = draw();
      const guesses = [draw(), draw(), draw()].filter((guess) => guess !== secret);
      const rows = rowsOf(secret, [...guesses, secret]);
      for (const [index, { guess }] of rows.entries()) {
        const codes = fitting(variant, rows.slice(0, index));
        const review = reviewRow(variant, rows, index);
        const best = plain.total(codes);
        expect(review.lost).toBeCloseTo((plain.totalWith(codes, guess) - best) / codes.length, 9);
        expect(plain.totalWith(codes, review.better ?? guess)).toBe(best);
        expect(review.after).toBe(fitting(variant, rows.slice(0, index + 1)).length);
      }
    }
  },
);

test.each([CLASSIC, variantOf(4, 7)])('luck in %o averages to nothing', (variant) => {
  const groups = [['rrgg'], ...groupsOf(allCodes(variant), 'rrgg')];
  const lucks = groups.map(([secret]) => reviewRow(variant, rowsOf(secret!, ['rrgg']), 0).saved);
  expect(lucks.reduce((sum, luck, at) => sum + luck * groups[at]!.length, 0)).toBeCloseTo(0, 6);
  expect(lucks[0]).toBeGreaterThan(3);
});

test('a repeated guess wastes exactly one turn', () => {
  const review = reviewRow(CLASSIC, rowsOf('rbww', ['rrgg', 'rrgg']), 1);
  expect(review).toMatchObject({
    before: 256,
    after: 256,
    possible: false,
    saved: 0,
    skill: 0,
    luck: 50,
  });
  expect(review.lost).toBeCloseTo(1, 9);
});

test('in a large game the hint loses nothing, and the figures are marked as estimates', () => {
  const variant = variantOf(5, 8);
  const { guess } = hint(variant, rowsOf('rbwwo', ['rrggy']));
  const rows = rowsOf('rbwwo', ['rrggy', guess, 'rrrrr']);
  expect(reviewRow(variant, rows, 1)).toMatchObject({ lost: 0, better: null, exact: false });
  expect(reviewRow(variant, rows, 2).lost).toBeGreaterThan(0.3);
});

test('on the last guess allowed, only a possible code is good', () => {
  const variant = { ...CLASSIC, guesses: 6 };
  const opening = ['rrrr', 'rrrg', 'rrrg', 'rrrg', 'rrrg'];
  expect(reviewRow(variant, rowsOf('rrrd', [...opening, 'rrrw']), 5).better).toBeNull();
  expect(reviewRow(variant, rowsOf('rrrd', [...opening, 'yybw']), 5)).toMatchObject({
    better: 'rrry',
    skill: 0,
    luck: 50,
  });
});

const judge = (secret: string, guesses: string) => {
  const rows = rowsOf(secret, guesses.split(' '));
  return rows.map((_, index) => reviewRow(CLASSIC, rows, index));
};

test('luck ranks the pins among those that the guess might have got', () => {
  // 625 codes have no red, and are the worst case: half of them count as beaten.
  expect(judge('ybwd', 'rrrr')[0]!.luck).toBe(Math.round((99 * 625) / 2 / 1296));
  expect(judge('rrrr', 'rrrr')[0]!.luck).toBe(99);
  const [hit, miss] = ['rbww', 'wrwb'].map((last) => judge('rbww', `rrgg rybb rwwb ${last}`)[3]);
  expect([hit, miss]).toMatchObject([
    { before: 2, skill: 99, luck: 74 },
    { before: 2, skill: 99, luck: 25 },
  ]);
});

test.each([
  ['dwdd', 'rrrr gggg yyyy bbbb wwww wddd ddwd dwdd', 'guesses'],
  ['rrgb', 'rrgy rrgb', 'good-luck'],
  ['wbbw', 'rrgy', null],
])('the cause of %s by %s is %s', (secret, guesses, cause) => {
  expect(reviewGame(judge(secret, guesses)).cause).toBe(cause);
});

test('best play has all the skill, and its guesses differ from the average by luck alone', () => {
  const random = seededRandom(6);
  const games = Array.from({ length: 60 }, () => {
    const secret = randomCode(CLASSIC, random);
    const guesses: string[] = [];
    while (guesses.at(-1) !== secret) guesses.push(bestGuess(CLASSIC, rowsOf(secret, guesses)));
    const game = reviewGame(judge(secret, guesses.join(' ')));
    expect(game.skill).toBe(99);
    expect(guesses.length + game.saved).toBeCloseTo(5625 / 1296, 9);
    expect(game.luck > 50).toBe(guesses.length < 5);
    return game;
  });
  expect(new Set(games.map(({ cause }) => cause))).toEqual(
    new Set(['good-luck', 'bad-luck', null]),
  );
});

test('a better guess gains something, and as a probe it settles what is claimed', () => {
  const random = seededRandom(7);
  const seen = new Set();
  for (let game = 0; game < 150; game++) {
    const [secret, ...guesses] = Array.from({ length: 5 }, () => randomCode(CLASSIC, random));
    if (guesses.includes(secret!)) continue;
    const rows = rowsOf(secret!, guesses);
    const index = 2 + (game % 2);
    const { better, probe, lost } = reviewRow(CLASSIC, rows, index);
    expect(better === null).toBe(lost < 0.5 / 99);
    const codes = fitting(CLASSIC, rows.slice(0, index));
    expect(probe === null).toBe(better === null || codes.includes(better));
    if (probe === null) continue;
    seen.add(probe.settles);
    const groups = groupsOf(codes, better!);
    expect(probe).toMatchObject(probe.settles === 'nothing' ? { groups: groups.length } : {});
    if (probe.settles === 'nothing') continue;
    const settled = (code: string) =>
      probe.settles === 'code'
        ? code
        : probe.settles === 'place'
          ? code[probe.place]
          : code.split(probe.peg).length;
    expect(new Set(codes.map(settled)).size).toBeGreaterThan(1);
    for (const group of groups) expect(new Set(group.map(settled)).size).toBe(1);
  }
  expect(seen).toEqual(new Set(['code', 'place', 'count', 'nothing']));
});
