import { lines, relativeTime } from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { dailyDayOf, midnightOf } from '../../../src/match/modes.js';
import { formatDay } from '../../../src/records/days.js';

/** What is shared of a finished puzzle. Neither `score` nor `details` may spoil it. */
export function shareText(
  t: Translate,
  match: Match,
  { game, score, details }: { game: string; score?: string; details: readonly string[] },
): string {
  const title = t('daily.share.title', { game, date: formatDay(dailyDayOf(match) ?? 0) });
  const streak = match.ending?.streak ?? 0;
  return lines(
    score ? `${title} ${score}` : title,
    ...details,
    streak > 0 && `🔥 ${t('daily.streak', { count: streak })}`,
  );
}

/** What the final score adds for a daily puzzle. */
export function describeDaily(t: Translate, match: Match, shared: string): string | null {
  if (dailyDayOf(match) === null) return null;
  return lines('', shared, '', t('daily.next', { time: relativeTime(midnightOf(match)) }));
}
