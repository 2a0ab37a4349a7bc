import { forGame, otherSeat } from '../../src/core/game.js';
import type { GameEntry } from '../../src/discord/entry.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { playerName } from '../../src/discord/messages/format.js';
import type { Subject } from '../../src/discord/presenter/placement.js';
import { say, type Translate } from '../../src/i18n/translate.js';
import { seatOf, skillOf, type Match } from '../../src/match/match.js';
import { groupLinkOf, isExercise, isPrivate } from '../../src/match/modes.js';
import { formatDay } from '../../src/records/days.js';
import { exerciseTitle } from './practice/view.js';

/** Which game it is, as one of its players would say. */
export function describeMatch(
  t: Translate,
  games: readonly GameEntry[],
  match: Match,
  memberId: string,
  nameOf = playerName,
): string {
  const { title, practice, groups = [] } = forGame(games, match.game);
  const game = say(t, title);
  const { mode } = match;
  if (mode.kind === 'daily') return t('match.daily', { game, date: formatDay(mode.day) });
  if (mode.kind === 'heat')
    return say(t, groups.find((it) => it.mode === mode.kind)?.title ?? title);
  if (practice && isExercise(match)) return exerciseTitle(t, practice, mode);

  const seat = seatOf(match, memberId);
  if (seat === null) return game;
  const other = match.seats[otherSeat(seat)];
  const named = isPrivate(match) ? t('match.private', { game }) : game;
  return other.kind === 'computer' && skillOf(other) === null
    ? t('match.against-computer', { game: named })
    : t('match.against', { game: named, opponent: nameOf(t, other) });
}

/** The public message that stands for a match: its board, or for a private one its group's, if any. */
export async function publicFaceOf({ store }: Context, match: Match): Promise<Subject | null> {
  if (!isPrivate(match)) return match;
  const link = groupLinkOf(match);
  return link && store.groups.get(link.group);
}
