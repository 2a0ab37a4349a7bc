import { DAY } from '../core/time.js';

/** Days since 1970, in UTC. */
export const dayOf = (at: number): number => Math.floor(at / DAY);

/** 1970 began on a Thursday. */
const DAYS_FROM_MONDAY = 3;

/** Weeks since 1970, each from Monday in UTC. */
export const weekOf = (at: number): number => Math.floor((dayOf(at) + DAYS_FROM_MONDAY) / 7);

export const firstDayOf = (week: number): number => 7 * week - DAYS_FROM_MONDAY;

/** Such as `2026-12-25`. */
export const formatDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export interface DayResult {
  readonly day: number;
  readonly solved: boolean;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** Runs of days solved. A run is still current while today's puzzle is unplayed. */
export function streakOf(results: readonly DayResult[], today: number): Streak {
  const solved = new Set(results.filter((result) => result.solved).map(({ day }) => day));
  const runEndingOn = (last: number): number => {
    let first = last;
    while (solved.has(first)) first -= 1;
    return last - first;
  };
  const lastDays = [...solved].filter((day) => !solved.has(day + 1));
  const playedToday = results.some(({ day }) => day === today);
  return {
    current: runEndingOn(playedToday ? today : today - 1),
    best: Math.max(0, ...lastDays.map(runEndingOn)),
  };
}
