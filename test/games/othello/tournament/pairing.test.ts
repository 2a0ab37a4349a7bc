import { expect, test } from 'vitest';
import { audit, simulateSwiss } from '../../../../bench/tournaments.js';
import { seededRandom } from '../../../../src/core/random.js';
import {
  pairRoundRobin,
  roundRobinLength,
} from '../../../../src/games/othello/tournament/round-robin.js';
import { outingsOf, pointsIn } from '../../../../src/games/othello/tournament/standings.js';
import type { Encounter, Pair } from '../../../../src/games/othello/tournament/standings.js';
import { pairSwiss, swissLength } from '../../../../src/games/othello/tournament/swiss.js';

const upTo = (count: number) => [...Array(count).keys()];

test.each(upTo(11).map((it) => it + 2))(
  'in a round robin of %i, all meet once with even colours',
  (field) => {
    const rounds = upTo(roundRobinLength(field)).map((round) => pairRoundRobin(field, round + 1));
    for (const pairs of rounds) expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
    const encounters = rounds.flat().map((players) => ({ round: 1, players, scores: null }));
    for (const player of upTo(field)) {
      const outings = outingsOf(encounters, player);
      expect(outings.map((it) => it.opponent!).sort((a, b) => a - b)).toEqual(
        upTo(field).filter((it) => it !== player),
      );
      expect(outings.map((it) => Number(it.isBlack)).join('')).not.toMatch(/000|111/);
      const blacks = outings.filter((it) => it.isBlack).length;
      expect(Math.abs(2 * blacks - outings.length)).toBeLessThanOrEqual(1);
    }
  },
);

test('Swiss seats everyone once, repeats no pair or bye, and keeps colours within two', () => {
  // Mostly small fields, where pairing is tightest. The benchmark audits more large ones.
  const rounds = upTo(2000).flatMap((seed) => {
    const field = seed % 50 === 0 ? 25 + seed / 50 : 4 + (seed % 11);
    return simulateSwiss(seed, field, swissLength(field));
  });
  const misseated = rounds.filter(
    ({ pairs, players }) => pairs && String(pairs.flat().sort((a, b) => a - b)) !== String(players),
  );
  expect(misseated).toEqual([]);
  expect(audit(rounds)).toMatchObject({ repeats: 0, secondByes: 0 });
  expect(audit(rounds.filter(({ players }) => players.length > 5))).toMatchObject({
    unpaired: 0,
    colourGap: 2,
  });
});

test('in 300 events of 16, nobody has one colour three times running', () => {
  const rounds = upTo(300).flatMap((seed) => simulateSwiss(seed, 16, 4, 2 ** 32));
  expect(audit(rounds)).toMatchObject({ colourRuns: 0, unpaired: 0 });
});

test('the first round sets the upper half by rating against the lower', () => {
  const ratingOf = (player: number) => [1500, 1900, 1200, 1700, 1600, 1400, 1300][player]!;
  const pairs = pairSwiss(upTo(7), [], { isLastRound: false, ratingOf, random: seededRandom(1) })!;
  expect(pairs.map((it) => it.map(ratingOf).sort((a, b) => b - a))).toEqual([
    [1900, 1500],
    [1700, 1400],
    [1600, 1300],
    [1200],
  ]);
});

/** Every way to pair these and give them colours, where null takes the bye. */
function* everyPairing(
  [first, ...rest]: (number | null)[],
  before: readonly Encounter[],
): Generator<Pair[]> {
  if (first === undefined) return yield [];
  for (const other of rest) {
    if (outingsOf(before, first!).some((it) => it.opponent === other)) continue;
    for (const more of everyPairing(
      rest.filter((it) => it !== other),
      before,
    )) {
      yield [other === null ? [first!] : [first!, other], ...more];
      if (other !== null) yield [[other, first!], ...more];
    }
  }
}

test('Swiss does as well as trying every pairing, and gives up only when there is none', () => {
  let unpaired = 0;
  for (const seed of upTo(400)) {
    // The last round, since earlier ones may give way to leave room for it.
    const length = 2 + (seed % 4);
    const { players, before, pairs } = simulateSwiss(seed, 4 + (seed % 5), length, 12).at(-1)!;
    const records = new Map(players.map((it) => [it, outingsOf(before, it)]));
    const points = (it: number) => pointsIn(records.get(it)!);
    const blacks = (it: number) =>
      records.get(it)!.reduce((sum, o) => sum + (o.opponent === null ? 0 : o.isBlack ? 1 : -1), 0);
    const lastTwo = (it: number) =>
      records
        .get(it)!
        .filter((o) => o.opponent !== null)
        .slice(-2)
        .map((o) => (o.isBlack ? 'B' : 'W'))
        .join('');
    const faultsOf = (pairing: Pair[]) => {
      const games = pairing.filter((it) => it.length === 2) as [number, number][];
      return [
        games.reduce(
          (sum, [a, b]) => sum + Number(lastTwo(a) === 'BB') + Number(lastTwo(b) === 'WW'),
          0,
        ),
        games.reduce((sum, [a, b]) => sum + Number(blacks(a) >= 2) + Number(blacks(b) <= -2), 0),
        pairing.reduce((sum, it) => sum + (it.length === 1 ? points(it[0]!) : 0), 0),
        games.reduce((sum, [a, b]) => sum + (points(a) - points(b)) ** 2, 0),
        games.reduce((sum, [a, b]) => sum - Math.abs(blacks(a) - blacks(b)), 0),
      ];
    };
    const [best = null] = [
      ...everyPairing(players.length % 2 ? [...players, null] : [...players], before),
    ]
      .map(faultsOf)
      .sort((a, b) => a.map((it, place) => it - b[place]!).find(Boolean) ?? 0);
    expect(pairs && faultsOf(pairs), `seed ${seed}`).toEqual(best);
    if (pairs === null) unpaired += 1;
  }
  expect(unpaired).toBeGreaterThan(0);
});

test.each([5, 6])(
  'a Swiss of %i can play five rounds, since no round shuts out the next',
  (field) => {
    const rounds = upTo(200).flatMap((seed) => simulateSwiss(seed, field, 5, 2 ** 32));
    expect(audit(rounds)).toMatchObject({ repeats: 0, secondByes: 0, unpaired: 0 });
  },
);
