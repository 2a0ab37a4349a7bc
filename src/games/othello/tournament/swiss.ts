import blossom from 'edmonds-blossom-fixed';
import type { Random } from '../../../core/random.js';
import { outingsOf, pointsIn, type Encounter, type Pair } from './standings.js';

interface Contender {
  readonly player: number;
  readonly halfPoints: number;
  /** Games as Black, less games as White. */
  readonly blacks: number;
  /** Their last games of one colour: so many as Black, or less than 0 as White. */
  readonly run: number;
  /** Null stands for the bye. */
  readonly met: ReadonlySet<number | null>;
}

/** What a pair costs. Each concern outweighs all of those below it, summed over 32 boards. */
const COSTS = { thirdRunning: 1e12, thirdColour: 1e10, byePoints: 1e8, scoreGap: 1e3, colours: 1 };
const WEIGHT_OF_A_PAIR = 1e13;

/** Enough to leave one player unbeaten. */
export const swissLength = (players: number): number => Math.max(3, Math.ceil(Math.log2(players)));

function contenderOf(encounters: readonly Encounter[], player: number): Contender {
  const outings = outingsOf(encounters, player);
  const games = outings.filter(({ opponent }) => opponent !== null);
  const wasBlack = games.at(-1)?.isBlack;
  const running = games.length - 1 - games.findLastIndex(({ isBlack }) => isBlack !== wasBlack);
  return {
    player,
    halfPoints: 2 * pointsIn(outings),
    blacks: games.reduce((total, { isBlack }) => total + (isBlack ? 1 : -1), 0),
    run: wasBlack ? running : -running,
    met: new Set(outings.map(({ opponent }) => opponent)),
  };
}

function colourCost(black: Contender, white: Contender): number {
  const thirds = (count: 'run' | 'blacks'): number =>
    Number(black[count] >= 2) + Number(white[count] <= -2);
  return COSTS.thirdRunning * thirds('run') + COSTS.thirdColour * thirds('blacks');
}

/** Below 0 if `a` has the better claim to Black. */
const byClaimToBlack = (a: Contender, b: Contender): number =>
  colourCost(a, b) - colourCost(b, a) || a.blacks - b.blacks || a.run - b.run;

function costOf(a: Contender, b: Contender | undefined): number {
  // A latecomer, who has met nobody, came to play.
  if (b === undefined) return COSTS.byePoints * (a.met.size === 0 ? 0.5 : a.halfPoints);
  return (
    Math.min(colourCost(a, b), colourCost(b, a)) +
    COSTS.scoreGap * (a.halfPoints - b.halfPoints) ** 2 -
    COSTS.colours * Math.abs(a.blacks - b.blacks)
  );
}

/** Two places in the list of contenders, where the place after the last is the bye. */
type Edge = [from: number, to: number, weight: number];

/** The cheapest edges that cover everyone once, if any do. */
function match(edges: Edge[], boards: number): Edge[] | null {
  const partners = blossom(edges, true);
  const chosen = edges.filter(([from, to]) => partners[from] === to);
  return chosen.length === boards ? chosen : null;
}

/** In a small field, the best pairing can leave none for the round after. Then the next best is taken. */
function matchLeavingRoom(edges: Edge[], boards: number): Edge[] | null {
  const without = (used: readonly Edge[]): Edge[] => edges.filter((it) => !used.includes(it));
  const leavesRoom = (chosen: Edge[]): boolean => match(without(chosen), boards) !== null;
  const weightOf = (chosen: Edge[]): number => chosen.reduce((total, it) => total + it[2], 0);
  const best = match(edges, boards);
  if (best === null || leavesRoom(best)) return best;
  const others = best
    .map((edge) => match(without([edge]), boards))
    .filter((it) => it !== null)
    .filter(leavesRoom);
  return others.sort((a, b) => weightOf(b) - weightOf(a))[0] ?? best;
}

/** The upper half meets the lower half in order, with colours in turn. The last seed has any bye. */
function pairSeeds(seeds: readonly number[], random: Random): Pair[] {
  const half = Math.floor(seeds.length / 2);
  const lot = random(2);
  const games = seeds.slice(0, half).map((seed, board) => {
    const pair = [seed, seeds[half + board] ?? -1];
    return board % 2 === lot ? pair : pair.toReversed();
  });
  return seeds.length % 2 === 0 ? games : [...games, seeds.slice(-1)];
}

interface Draw {
  readonly isLastRound: boolean;
  /** Seeds the first round. */
  readonly ratingOf: (player: number) => number;
  readonly random: Random;
}

/**
 * The next round, with no pair repeated and no second bye, or null if there is no such round. If it
 * can be helped, nobody gets one colour three times running, or three more of it than of the other.
 * Then the bye goes to the lowest score, scores are as close as they can be, and colours as even.
 */
export function pairSwiss(
  players: readonly number[],
  encounters: readonly Encounter[],
  { isLastRound, ratingOf, random }: Draw,
): Pair[] | null {
  if (players.length < 2) return null;
  // Shuffled, because between equals the matching goes by order.
  const contenders = players
    .map((player) => ({ ...contenderOf(encounters, player), lot: random(2 ** 30) }))
    .sort((a, b) => a.lot - b.lot);
  if (encounters.length === 0) {
    const seeds = contenders.map(({ player }) => player).sort((a, b) => ratingOf(b) - ratingOf(a));
    return pairSeeds(seeds, random);
  }
  const boards = Math.ceil(players.length / 2);
  const edges: Edge[] = [];
  for (const [from, a] of contenders.entries()) {
    for (let to = from + 1; to < 2 * boards; to += 1) {
      const b = contenders[to];
      if (a.met.has(b?.player ?? null)) continue;
      edges.push([from, to, WEIGHT_OF_A_PAIR - costOf(a, b)]);
    }
  }
  // While everyone has yet to meet half of the field, a pairing always exists (Dirac's theorem).
  const isRoomy = contenders.every(({ met }) => met.size + 1 < boards);
  const chosen = (isLastRound || isRoomy ? match : matchLeavingRoom)(edges, boards);
  return (
    chosen?.map(([from, to]) =>
      [from, to]
        .flatMap((place) => contenders[place] ?? [])
        .sort(byClaimToBlack)
        .map(({ player }) => player),
    ) ?? null
  );
}
