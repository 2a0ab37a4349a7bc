// A server's day at the daily puzzles. None of it names an answer, as someone may still be playing.

import type { Translate } from '../../i18n/translate.js';
import type { GuildDayResult } from '../../store/dailies.js';
import type { GameEntry } from '../entry.js';
import { lines, memberName } from './format.js';

/** The first items, and then a count of the rest. */
export function clip(t: Translate, items: readonly string[], most: number): string[] {
  const kept = items.slice(0, most);
  const count = items.length - kept.length;
  return count === 0 ? kept : [...kept, t('today.more', { count })];
}

export const nameIn = ({ memberId: id, name }: GuildDayResult): string => memberName({ id, name });

/** The tally, and the best solvers. */
export function describeSolvers(
  t: Translate,
  { daily }: GameEntry,
  played: readonly GuildDayResult[],
  most: number,
): string {
  const solvers = played
    .filter(({ solved }) => solved)
    .map((it) => daily?.describeSolver?.(t, nameIn(it), it.moves) ?? nameIn(it));
  return lines(
    t('daily.post.tally', { solved: solvers.length, played: played.length }),
    ...clip(t, solvers, most).map((solver) => `- ${solver}`),
  );
}

export function describeServerStreak(t: Translate, count: number): string | null {
  return count > 0 ? `🔥 ${t('today.streak', { count })}` : null;
}
