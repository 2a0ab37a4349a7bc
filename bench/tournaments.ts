import { Command } from 'commander';
import { wholeNumber } from '../src/cli/whole-number.js';
import { pick, seededRandom } from '../src/core/random.js';
import { outingsOf, type Encounter } from '../src/games/othello/tournament/standings.js';
import { pairSwiss, swissLength } from '../src/games/othello/tournament/swiss.js';

export interface SimulatedRound {
  readonly players: readonly number[];
  readonly before: readonly Encounter[];
  /** Null if no pairing was found. */
  readonly pairs: ReturnType<typeof pairSwiss>;
  /** Of the process's CPU time, the compiler's and the collector's included. */
  readonly ms: number;
}

/** One game in five is drawn, and after each round one player in `leaving` withdraws. */
export function simulateSwiss(
  seed: number,
  field: number,
  length: number,
  leaving = 25,
): SimulatedRound[] {
  const random = seededRandom(seed);
  const rounds: SimulatedRound[] = [];
  let players = [...Array(field).keys()];
  let before: Encounter[] = [];
  for (let round = 1; round <= length && players.length >= 2; round += 1) {
    const start = process.cpuUsage();
    const pairs = pairSwiss(players, before, {
      isLastRound: round === length,
      ratingOf: (it) => -it,
      random,
    });
    const { user, system } = process.cpuUsage(start);
    rounds.push({ players, before, pairs, ms: (user + system) / 1000 });
    if (pairs === null) break;
    const played = pairs.map((pair) => {
      const points = pair.length === 1 ? 1 : pick([0, 0, 0.5, 1, 1], random);
      return {
        round,
        players: pair,
        scores: [points, 1 - points].map((it) => ({ points: it, discs: 64 * it })),
      };
    });
    before = [...before, ...played];
    players = players.filter(() => random(leaving) > 0);
  }
  return rounds;
}

/** What the rounds came to. The first two counts must be 0. A run is of three with one colour. */
export function audit(
  rounds: readonly SimulatedRound[],
): Record<'repeats' | 'secondByes' | 'unpaired' | 'colourRuns' | 'colourGap', number> {
  const found = { repeats: 0, secondByes: 0, unpaired: 0, colourRuns: 0, colourGap: 0 };
  for (const { pairs, before } of rounds) {
    if (pairs === null) found.unpaired += 1;
    for (const pair of pairs ?? []) {
      for (const [seat, player] of pair.entries()) {
        const outings = outingsOf(before, player);
        const opponent = pair[1 - seat] ?? null;
        if (outings.some((it) => it.opponent === opponent))
          found[opponent === null ? 'secondByes' : 'repeats'] += 1;
        const games = [...outings, { opponent, isBlack: seat === 0 }].filter(
          (it) => it.opponent !== null,
        );
        const lastThree = games.slice(-3).filter(({ isBlack }) => isBlack === (seat === 0));
        if (opponent !== null && lastThree.length === 3) found.colourRuns += 1;
        const blacks = games.filter(({ isBlack }) => isBlack).length;
        found.colourGap = Math.max(found.colourGap, Math.abs(2 * blacks - games.length));
      }
    }
  }
  return found;
}

function run({ count }: { readonly count: number }): void {
  const times = Array.from({ length: 20 }, (_, seed) => simulateSwiss(seed, 64, 9, 2 ** 32))
    .flatMap((rounds) => rounds.map(({ ms }) => ms))
    .sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(1));
  console.log(
    `Pairing 64 players: ${median} ms of CPU at the median, ${worst} at worst, of ${times.length} rounds`,
  );

  const rounds = Array.from({ length: count }, (_, seed) => {
    const field = 4 + (seed % 61);
    return simulateSwiss(seed, field, swissLength(field));
  }).flat();
  console.table([{ tournaments: count, rounds: rounds.length, ...audit(rounds) }]);
}

export const tournamentsBench = new Command('tournaments')
  .description('Times Swiss pairing, and audits it over seeded tournaments of 4 to 64 players')
  .option('--count <tournaments>', 'how many to audit', wholeNumber(1, 1_000_000), 5000)
  .action(run);
