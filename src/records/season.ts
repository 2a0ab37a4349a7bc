import type { Member } from '../match/match.js';

/** For first place, second and so on. The last is also for every place below it. */
export const POINTS_FOR_PLACES = [10, 8, 6, 5, 4, 3, 2, 1] as const;

/** Those who share a place each get its points. */
export type Finisher = Readonly<{ member: Member; place: number }>;

export interface SeasonRow {
  /** Equal points share one. */
  readonly rank: number;
  readonly member: Member;
  readonly points: number;
  readonly wins: number;
  /** Their points from each event, or null where they had no place. */
  readonly byEvent: readonly (number | null)[];
}

const pointsFor = (place: number): number =>
  POINTS_FOR_PLACES[Math.min(place, POINTS_FOR_PLACES.length) - 1] ?? 0;

/** Two names that give the same key are one season. */
export const seasonKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().toUpperCase();

/** Best first. The events come oldest first, so that each member has their newest name. */
export function seasonTable(events: readonly (readonly Finisher[])[]): SeasonRow[] {
  const members = new Map(events.flat().map(({ member }) => [member.id, member]));
  const rows = [...members.values()]
    .map((member) => {
      const places = events.map((event) => event.find((it) => it.member.id === member.id)?.place);
      const byEvent = places.map((place) => (place === undefined ? null : pointsFor(place)));
      const points = byEvent.reduce<number>((total, it) => total + (it ?? 0), 0);
      return { member, points, wins: places.filter((it) => it === 1).length, byEvent };
    })
    .sort((a, b) => b.points - a.points || b.wins - a.wins);
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.findIndex((it) => it.points === row.points),
  }));
}
