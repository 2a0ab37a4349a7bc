import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.js';
import { CLASSIC, LIMITS, randomCode, scoreGuess } from '../../../src/games/mastermind/rules.js';
import { lacksReferenceData, referenceLines } from '../../support/requirements.js';

const CODES = Array.from({ length: 6 ** 4 }, (_, number) =>
  number
    .toString(6)
    .padStart(4, '0')
    .replace(/\d/g, (digit) => 'rgybwd'.charAt(Number(digit))),
);

const timesIn = (code: string, colour: string) => {
  let times = 0;
  for (const peg of code) if (peg === colour) times += 1;
  return times;
};

/** Knuth's definition, which counts colours where the rules cross pegs off. */
function pinsByCounting(secret: string, guess: string) {
  let [black, shared] = [0, 0];
  for (let place = 0; place < secret.length; place += 1) {
    if (secret[place] === guess[place]) black += 1;
  }
  for (const colour of new Set(secret)) {
    shared += Math.min(timesIn(secret, colour), timesIn(guess, colour));
  }
  return { black, white: shared - black };
}

test.each([
  ['rgyb', 'rrgg', 1, 1],
  ['rgyb', 'rrrr', 1, 0],
  ['rbww', 'rrgg', 1, 0],
  ['rbww', 'ybdy', 1, 0],
  ['rbww', 'wdwb', 1, 2],
  ['rgyb', 'rgyb', 4, 0],
  ['rgyb', 'bygr', 0, 4],
])('the secret %s gives %s %i black and %i white', (secret, guess, black, white) => {
  expect(scoreGuess(secret, guess)).toEqual({ black, white });
});

test('all 1,296 × 1,296 pairs agree with an independent method', () => {
  expect(new Set(CODES).size).toBe(1296);
  for (const secret of CODES) {
    const wrong = CODES.filter((guess) => {
      const [ours, theirs] = [scoreGuess(secret, guess), pinsByCounting(secret, guess)];
      return ours.black !== theirs.black || ours.white !== theirs.white;
    });
    expect(wrong, secret).toEqual([]);
  }
});

describe.skipIf(lacksReferenceData())('against the reference data', () => {
  test('five first guesses split the codes as published', () => {
    const rows = referenceLines('mastermind/partitions.tsv')
      .slice(1)
      .map((line) => line.split('\t'));
    expect(new Set(rows.map(([guess]) => guess)).size).toBe(5);
    for (const [guess, black, white, count] of rows) {
      const matching = CODES.map((secret) => scoreGuess(secret, guess!)).filter(
        (pins) => pins.black === Number(black) && pins.white === Number(white),
      );
      expect(matching.length, `${guess} ${black} ${white}`).toBe(Number(count));
    }
  });
});

describe('in any variant', () => {
  const seeded = { seed: 1, numRuns: 1000 };
  const variants = fc
    .record({
      pegs: fc.integer(LIMITS.pegs),
      colours: fc.integer(LIMITS.colours),
      guesses: fc.integer(LIMITS.guesses),
      repeats: fc.boolean(),
    })
    .filter(({ pegs, colours, repeats }) => repeats || pegs <= colours);
  const randoms = fc.nat().map(seededRandom);

  test('pins agree with the independent method, whichever code is the secret', () => {
    fc.assert(
      fc.property(variants, randoms, (variant, random) => {
        const [secret, guess] = [randomCode(variant, random), randomCode(variant, random)];
        expect(scoreGuess(secret, guess)).toEqual(pinsByCounting(secret, guess));
        expect(scoreGuess(guess, secret)).toEqual(scoreGuess(secret, guess));
      }),
      seeded,
    );
  });

  test('a random code keeps to the variant', () => {
    fc.assert(
      fc.property(variants, randoms, (variant, random) => {
        const code = randomCode(variant, random);
        expect(code).toMatch(
          new RegExp(`^[${'rgybwdopcm'.slice(0, variant.colours)}]{${variant.pegs}}$`),
        );
        expect(variant.repeats || new Set(code).size === variant.pegs).toBe(true);
      }),
      seeded,
    );
  });
});

test('every classic code can be the secret', () => {
  const random = seededRandom(1);
  const drawn = new Set(Array.from({ length: 20_000 }, () => randomCode(CLASSIC, random)));
  expect(drawn).toEqual(new Set(CODES));
});
