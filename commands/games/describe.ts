import { otherSeat } from '../../src/core/game.js';
import { gameName, type GameEntry } from '../../src/discord/entry.js';
import { playerName } from '../../src/discord/messages/format.js';
import type { Translate } from '../../src/i18n/translate.js';
import { seatOf, skillOf, type Match } from '../../src/match/match.js';
import { formatDay } from '../../src/records/days.js';

/** Which game it is, as one of its players would say. */
export function describeMatch(
  t: Translate,
  games: readonly GameEntry[],
  match: Match,
  memberId: string,
): string {
  const game = gameName(t, games, match.game);
  if (match.day !== null) return t('match.daily', { game, date: formatDay(match.day) });
  const other = match.seats[otherSeat(seatOf(match, memberId) ?? 0)];
  if (other.kind === 'computer' && skillOf(other) === null)
    return t('match.against-computer', { game });
  return t('match.against', { game, opponent: playerName(t, other) });
}
