import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeImpossible, describeDeduction } from '../../../commands/mastermind/deductions.js';
import { seededRandom } from '../../../src/core/random.js';
import {
  deduce,
  nextDeduction,
  prove,
  type Finding,
  type Deduction,
} from '../../../src/games/mastermind/deduction/steps.js';
import type { Pinned } from '../../../src/games/mastermind/game.js';
import {
  CLASSIC,
  contradictionOf,
  randomCode,
  scoreGuess,
  type Row,
} from '../../../src/games/mastermind/rules.js';
import { codeAt, codesLeft, spaceOf } from '../../../src/games/mastermind/solver/space.js';
import { LANGUAGES } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';

const rowsOf = (secret: string, guesses: string): Row[] =>
  guesses.split(' ').map((guess) => ({ guess, pins: scoreGuess(secret, guess) }));

function isTrueOf(code: string, finding: Finding) {
  if ('place' in finding)
    return (code[finding.place] === finding.peg) === (finding.kind === 'here');
  const excess = code.split(finding.peg).length - 1 - finding.count;
  return { exactly: excess === 0, 'at-least': excess >= 0, 'at-most': excess <= 0 }[finding.kind];
}

/** Each step must follow from the steps before it and the rows that it names, and from no others. */
function expectSound(steps: readonly Deduction[], rows: readonly Row[], codes: string[]): string[] {
  for (const step of steps) {
    if (step.rule === 'suppose') expectToFail(step, rows, codes);
    const named = step.rows.map((row) => rows[row]!);
    const agrees = (code: string) => step.findings.every((finding) => isTrueOf(code, finding));
    expect(codes.find((code) => !agrees(code) && !contradictionOf(code, named))).toBeUndefined();
    codes = codes.filter(agrees);
  }
  return codes;
}

function expectToFail({ supposed, leadsTo, fails }, rows: readonly Row[], codes: string[]) {
  const supposing = codes.filter((code) => isTrueOf(code, supposed));
  const left = expectSound(leadsTo, rows, supposing);
  expect(left.find((code) => !contradictionOf(code, [rows[fails]!]))).toBeUndefined();
}

const FEW_CODES = 1300;

describe.each([3, 4, 5, 6])('with %i pegs', (pegs) => {
  test.each([4, 5, 6, 7, 8, 9, 10])('and %i colours, steps agree with brute force', (colours) => {
    const variant = {
      pegs,
      colours,
      repeats: colours < pegs || (pegs + colours) % 3 > 0,
      guesses: 15,
    };
    const space = spaceOf(variant);
    const property = fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = seededRandom(seed);
      const secret = randomCode(variant, random);
      const guesses = Array.from({ length: pegs - 1 + random(4) }, () =>
        randomCode(variant, random),
      );
      const pinned = { variant, rows: rowsOf(secret, guesses.join(' ')) };
      // In a large game, the codes that the first rows allow stand in for all of them.
      let left = codesLeft(space, []);
      for (let rows = 1; left.length > FEW_CODES && rows <= guesses.length; rows++) {
        left = codesLeft(space, pinned.rows.slice(0, rows));
      }
      const codes = left.map((code) => codeAt(space, code));
      expect(expectSound(deduce(pinned), pinned.rows, codes)).toContain(secret);
    });
    fc.assert(property, { seed: pegs * colours, numRuns: space.size < FEW_CODES ? 4 : 1 });
  });
});

const position = (secret: string, guesses: string, variant = CLASSIC) => ({
  variant,
  rows: rowsOf(secret, guesses),
});
const english = translator('en');
const inWords = (steps: readonly Deduction[], pinned: Pinned) =>
  steps.map((step) => describeDeduction(english, step, pinned).replace(/\S+\u00A0/g, ''));

test.each([
  ['drgr', 'ywyd ggwb drrw dbrr'],
  ['ddgb', 'grrd dybg dbyr dgdy'],
  ['gbgg', 'dgyy bwdr gbbb'],
  ['gdwy', 'wrdw gbwd gwwb gwyd'],
])('the proof of %s leaves no other code, and has words in every language', (secret, guesses) => {
  const pinned = position(secret, guesses);
  const space = spaceOf(CLASSIC);
  const all = codesLeft(space, []).map((code) => codeAt(space, code));
  const { code, steps } = prove(pinned)!;
  expect([code, ...expectSound(steps, pinned.rows, all)]).toEqual([secret, secret]);
  for (const t of LANGUAGES.map(translator)) {
    expect(steps.map((step) => describeDeduction(t, step, pinned)).join()).not.toMatch(
      /[{}]|undefined|deduction/,
    );
  }
});

test('there is no proof while two codes fit', () => {
  expect(prove(position('rgyb', 'rgby wwdd'))).toBeNull();
});

test.each([
  ['wrdd', 'gygg', ['Row 1 (`gygg`) has no pins, so green and yellow are absent.']],
  ['wrdd', 'gygg dddd', ['Row 2 (`dddd`) has 2 pins in all, so dark is there exactly twice.']],
  [
    'wrdd',
    'rrrr rggg',
    [
      'Row 1 (`rrrr`) has 1 pin in all, so red is there exactly once.',
      'Row 2 (`rggg`) has 1 pin in all, so green is absent.',
    ],
  ],
  ['rwgd', 'rgyb', ['Row 1 (`rgyb`) has 2 of the code’s pegs, with 1 in place.']],
])('the hint for %s after %s is what the last row added', (secret, guesses, words) => {
  const pinned = position(secret, guesses);
  expect(inWords(nextDeduction(pinned), pinned)).toEqual(words);
});

test('a game of digits is explained in numbers', () => {
  const pinned = position('wrdd', 'gygg', { ...CLASSIC, digits: true });
  expect(inWords(nextDeduction(pinned), pinned)).toEqual([
    'Row 1 (`2322`) has no pins, so `2` and `3` are absent.',
  ]);
  const contradiction = contradictionOf('rrrg', pinned.rows)!;
  expect(describeImpossible(english, 'rrrg', contradiction, pinned.variant)).toBe(
    '`1112` contradicts row 1 (`2322` 0 black, 0 white): if it were the code, that row would show 1 black, 0 white.',
  );
});
