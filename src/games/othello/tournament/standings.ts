/** Players are numbered from 0. Black comes first, and a player alone has a bye. */
export type Pair = readonly number[];

export interface Encounter {
  readonly round: number;
  readonly players: Pair;
  /** For each player. Null until it is decided. */
  readonly scores: readonly { readonly points: number; readonly discs: number }[] | null;
}

export interface Standing {
  readonly player: number;
  /** From 1. Players whom nothing separates share one. */
  readonly rank: number;
  readonly points: number;
  readonly brightwell: number;
  readonly discs: number;
}

/** One player's side of an encounter. */
export interface Outing {
  readonly round: number;
  readonly isBlack: boolean;
  readonly opponent: number | null;
  readonly score: { readonly points: number; readonly discs: number } | null;
}

export const HALF_THE_DISCS = 32;
const BRIGHTWELL_WEIGHT = 6;

export function outingsOf(encounters: readonly Encounter[], player: number): Outing[] {
  return encounters.flatMap(({ round, players, scores }) => {
    const seat = players.indexOf(player);
    if (seat < 0) return [];
    const opponent = players[1 - seat] ?? null;
    return { round, isBlack: seat === 0, opponent, score: scores?.[seat] ?? null };
  });
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const pointsIn = (outings: readonly Outing[]): number =>
  sum(outings.map(({ score }) => score?.points ?? 0));

export const discsIn = (outings: readonly Outing[]): number =>
  sum(outings.map(({ score }) => score?.discs ?? 0));

/** Best first: by points, then the Brightwell quotient, then discs. */
export function standingsOf(
  encounters: readonly Encounter[],
  hasWithdrawn: readonly boolean[],
): Standing[] {
  const decided = encounters.filter(({ scores }) => scores !== null);
  const outings = hasWithdrawn.map((_, player) => outingsOf(decided, player));
  const points = outings.map(pointsIn);
  const weighted = (player: number): number => BRIGHTWELL_WEIGHT * (points[player] ?? 0);
  const rows = outings.map((theirs, player) => ({
    player,
    points: pointsIn(theirs),
    brightwell: sum(
      theirs.map(({ opponent, score }) =>
        opponent === null || hasWithdrawn[opponent]
          ? HALF_THE_DISCS + weighted(player)
          : (score?.discs ?? 0) + weighted(opponent),
      ),
    ),
    discs: discsIn(theirs),
  }));
  const compare = (a: Omit<Standing, 'rank'>, b: Omit<Standing, 'rank'>): number =>
    b.points - a.points || b.brightwell - a.brightwell || b.discs - a.discs;
  return rows
    .sort(compare)
    .map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => compare(other, row) === 0) }));
}
