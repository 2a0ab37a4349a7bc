import { userMention } from 'discord.js';
import { joinList, lines, playerName } from '../../../src/discord/messages/format.js';
import type { Outgoing } from '../../../src/discord/messages/message.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { seatedMembers, unseenSeat, type Match } from '../../../src/match/match.js';
import { groupLinkOf, isPrivate } from '../../../src/match/modes.js';

/** Calls the players to a board that their group has opened. Only its first message notifies. */
export function summons(t: Translate, match: Match): Pick<Outgoing, 'content' | 'ping'> {
  const { moves, ending } = match;
  if (groupLinkOf(match) === null || isPrivate(match) || moves.length > 0 || ending !== null)
    return {};
  const ping = seatedMembers(match);
  const unseen = unseenSeat(match);
  const content = lines(
    t('group.summons', { players: joinList(t, ping.map(userMention)) }),
    unseen !== null &&
      t('group.here.ask', { player: playerName(t, match.seats[unseen]), button: t('group.here') }),
  );
  return { content, ping };
}
