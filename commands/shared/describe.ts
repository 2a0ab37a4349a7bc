import { forGame, otherSeat } from '../../src/core/game.js';
import { gameName, type GameEntry } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { playerName } from '../../src/discord/messages/format.js';
import type { Subject } from '../../src/discord/presenter/placement.js';
import { say, type Translate } from '../../src/i18n/translate.js';
import { seatOf, skillOf, type Match } from '../../src/match/match.js';
import {
  dailyDayOf,
  groupLinkOf,
  isAnalysis,
  isExercise,
  isPrivate,
  rulesOf,
} from '../../src/match/modes.js';
import { formatDay } from '../../src/records/days.js';
import { exerciseTitle } from './practice/view.js';

/** What kind of game it is, short enough for a button. */
export function matchTitle(t: Translate, games: readonly GameEntry[], match: Match): string {
  const { title, practice, groups = [] } = forGame(games, match.game);
  const game = say(t, title);
  const { mode } = match;
  if (isAnalysis(match)) return t('analysis.name', { game });
  if (practice && isExercise(match)) return exerciseTitle(t, practice, mode);
  if (dailyDayOf(match) !== null) return t('door.daily', { game });
  if (mode.kind === 'vote') return t('match.vote', { game });
  if (!isPrivate(match)) return game;
  const kind = groups.find((it) => it.mode === mode.kind);
  return kind ? say(t, kind.title) : t('match.private', { game });
}

/** Which game it is, as one of its players would say. */
export function describeMatch(
  t: Translate,
  games: readonly GameEntry[],
  match: Match,
  memberId: string,
  nameOf = playerName,
): string {
  const day = dailyDayOf(match);
  if (day !== null) {
    return t('match.daily', { game: gameName(t, games, match.game), date: formatDay(day) });
  }
  const game = matchTitle(t, games, match);
  const seat = seatOf(match, memberId);
  // A task has no opponent to speak of.
  if (seat === null || !rulesOf(match).offers.includes('rematch')) return game;
  const other = match.seats[otherSeat(seat)];
  return other.kind === 'computer' && skillOf(other) === null
    ? t('match.against-computer', { game })
    : t('match.against', { game, opponent: nameOf(t, other) });
}

/** The public message that stands for a match: its board, or for a private one its group's, if any. */
export async function publicFaceOf({ store }: Context, match: Match): Promise<Subject | null> {
  if (!isPrivate(match)) return match;
  const link = groupLinkOf(match);
  return link && store.groups.get(link.group);
}
