import blossom from 'edmonds-blossom-fixed';
import type { Random } from '../../../core/random.js';
import { outingsOf, pointsIn, type Encounter, type Pair } from './standings.js';

interface Contender {
  readonly player: number;
  readonly halfPoints: number;
  /** Games as Black, less games as White. */
  readonly blacks: number;
  readonly wasBlack: boolean;
  /** Null stands for the bye. */
  readonly met: ReadonlySet<number | null>;
}

/** What a pair costs. Each concern outweighs all of those below it, summed over 32 boards. */
const COSTS = { thirdColour: 1e10, byePoints: 1e8, scoreGap: 1e3, colours: 1 };
const WEIGHT_OF_A_PAIR = 1e11;

/** Enough to leave one player unbeaten. */
export const swissLength = (players: number): number => Math.max(3, Math.ceil(Math.log2(players)));

function contenderOf(encounters: readonly Encounter[], player: number): Contender {
  const outings = outingsOf(encounters, player);
  const games = outings.filter(({ opponent }) => opponent !== null);
  return {
    player,
    halfPoints: 2 * pointsIn(outings),
    blacks: games.reduce((total, { isBlack }) => total + (isBlack ? 1 : -1), 0),
    wasBlack: games.at(-1)?.isBlack ?? false,
    met: new Set(outings.map(({ opponent }) => opponent)),
  };
}

function costOf(a: Contender, b: Contender | undefined): number {
  if (b === undefined) return COSTS.byePoints * a.halfPoints;
  const isThirdColour = Math.min(a.blacks, b.blacks) >= 2 || Math.max(a.blacks, b.blacks) <= -2;
  return (
    COSTS.thirdColour * Number(isThirdColour) +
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

/**
 * The next round, with no pair repeated and no second bye, or null if there is no such round. The
 * bye goes to the lowest score that can take it. Nobody gets three more of one colour, if that can
 * be helped. Then scores are as close as they can be, and then colours as even.
 */
export function pairSwiss(
  players: readonly number[],
  encounters: readonly Encounter[],
  { isLastRound, random }: { readonly isLastRound: boolean; readonly random: Random },
): Pair[] | null {
  if (players.length < 2) return null;
  // Shuffled, because between equals the matching goes by order.
  const contenders = players
    .map((player) => ({ ...contenderOf(encounters, player), lot: random(2 ** 30) }))
    .sort((a, b) => a.lot - b.lot);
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
  const claimToBlack = ({ blacks, wasBlack }: Contender): number => -2 * blacks - Number(wasBlack);
  return (
    chosen?.map(([from, to]) =>
      [from, to]
        .flatMap((place) => contenders[place] ?? [])
        .sort((a, b) => claimToBlack(b) - claimToBlack(a))
        .map(({ player }) => player),
    ) ?? null
  );
}
