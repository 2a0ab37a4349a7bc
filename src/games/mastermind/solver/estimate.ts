import type { Random } from '../../../core/random.js';
import { score, winOf, type Codes, type Space } from './space.js';
import { needlessColours } from './symmetry.js';

/** Scores worked out for one choice. A count, not a time, so that the answer never varies. */
const BUDGET = 8_000_000;
const FEWEST_SECRETS = 2_000;

/** Under best play, a guess narrows the codes about as this share of all possible pins would. */
const EFFICIENCY = 0.7;

/**
 * An estimate of the guesses needed, summed over `count` codes. Exact for one or two. Over 599 random
 * guesses in classic games, it put the guesses lost 0.03 from the truth on average, and 0.23 at most.
 */
export function estimatedTotal(space: Space, count: number): number {
  if (count < 2) return count;
  return count * (1.5 + Math.log(count / 2) / Math.log(EFFICIENCY * winOf(space)));
}

function sample(codes: Codes, count: number, random: Random): Codes {
  if (codes.length <= count) return codes;
  // One from each equal stretch: no code twice, and every part of the list is covered.
  const edge = (at: number): number => Math.floor((at * codes.length) / count);
  return Array.from(
    { length: count },
    (_, at) => codes[edge(at) + random(edge(at + 1) - edge(at))]!,
  );
}

/** The guess with the lowest estimated total, from samples if there are too many pairs to score. */
export function estimateBest(
  space: Space,
  codes: Codes,
  guesses: Codes,
  random: Random,
  onStep?: () => void,
): { guess: number; sampled: boolean } {
  const possible = new Uint8Array(space.size);
  for (const code of codes) possible[code] = 1;
  const needless = needlessColours(space, codes);
  const hits = guesses.filter((guess) => possible[guess] === 1);
  const probes = guesses.filter((guess) => !possible[guess] && !(space.few[guess]! & needless));

  const secretsWanted = Math.floor(BUDGET / (hits.length + probes.length));
  const secrets = sample(codes, Math.max(FEWEST_SECRETS, secretsWanted), random);
  const win = winOf(space);
  const room = Math.floor(BUDGET / (secrets.length + win));
  const someHits = sample(hits, Math.max(room >> 1, room - probes.length), random);
  const someProbes = sample(probes, room - someHits.length, random);

  const scale = codes.length / secrets.length;
  const totals = new Float64Array(secrets.length + 1).map((_, count) =>
    estimatedTotal(space, count * scale),
  );
  const counts = new Int32Array(win + 1);
  let best = codes[0]!;
  let lowest = Infinity;
  for (const guess of someHits.concat(someProbes)) {
    onStep?.();
    counts.fill(0);
    for (let at = 0; at < secrets.length; at++) counts[score(space, guess, secrets[at]!)]!++;
    // A sampled hit stands for many codes, of which only one is really hit.
    let total = scale > 1 ? totals[counts[win]!]! - possible[guess]! : 0;
    for (let outcome = 0; outcome < win; outcome++) total += totals[counts[outcome]!]!;
    if (total < codes.length) return { guess, sampled: false };
    if (total > lowest - 1e-9) continue;
    best = guess;
    lowest = total;
  }
  const skipped = hits.length + probes.length - someHits.length - someProbes.length;
  return { guess: best, sampled: scale > 1 || skipped > 0 };
}
