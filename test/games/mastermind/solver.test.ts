import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { scoreGuess } from '../../../src/games/mastermind/rules.js';
import { codeAt, outcomeOf, score, spaceOf } from '../../../src/games/mastermind/solver/space.js';
import { solve } from '../../../src/games/mastermind/solver/strategy.js';
import { distinctGuesses, symmetryOf } from '../../../src/games/mastermind/solver/symmetry.js';
import { allCodes, exhaustive, plainKnuthTotal, variantOf } from './plain-solver.js';

describe('packed scoring', () => {
  test.each([
    [3, 4, true],
    [6, 2, true],
    [5, 8, true],
    [6, 10, true],
    [6, 10, false],
  ])('agrees with the rules for %i pegs, %i colours, repeats %s', (pegs, colours, repeats) => {
    const space = spaceOf({ pegs, colours, repeats });
    const random = seededRandom(1);
    const pairs = Array.from({ length: 5000 }, () => [random(space.size), random(space.size)]);
    pairs.push([space.size - 1, space.size - 1], [0, space.size - 1]);
    expect(pairs.map(([a, b]) => score(space, a!, b!))).toEqual(
      pairs.map(([a, b]) => outcomeOf(scoreGuess(codeAt(space, a!), codeAt(space, b!)))),
    );
  });
});

test('the classic game has five different first guesses', () => {
  const space = spaceOf(variantOf(4, 6));
  const openings = distinctGuesses(space, symmetryOf(space, [])).map((at) => codeAt(space, at));
  expect(openings).toEqual(['rrrr', 'rrrg', 'rrgg', 'rrgy', 'rgyb']);
});

describe('whole strategies', () => {
  test('reach the published totals', () => {
    expect(solve('knuth', variantOf(4, 6))).toEqual({ total: 5801, worst: 5 });
    expect(solve('optimal', variantOf(4, 6))).toEqual({ total: 5625, worst: 6 });
    expect(solve('optimal', variantOf(4, 4)).total).toBe(905);
  });

  test.each([
    [2, 2, true],
    [2, 6, true],
    [3, 4, true],
    [4, 3, true],
    [5, 2, true],
    [6, 2, true],
    [3, 5, false],
    [4, 4, false],
  ])('match a plain search for %i pegs, %i colours, repeats %s', (pegs, colours, repeats) => {
    const variant = variantOf(pegs, colours, repeats);
    expect(solve('optimal', variant).total).toBe(exhaustive(variant).total(allCodes(variant)));
    expect(solve('knuth', variant).total).toBe(plainKnuthTotal(variant));
  });
});
