import { ButtonStyle, type APIEmbed } from 'discord.js';
import { otherSeat, type Game } from '../../../src/core/game.js';
import { button } from '../../../src/discord/interactions/control.js';
import {
  formatDuration,
  lines,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { memberAt, type Match } from '../../../src/match/match.js';
import { controlsOf } from '../board/controls.js';
import { callGuest } from '../notices.js';

/** A duel that has not begun, or never did. The embed gives the game's title, and its own terms. */
export function challengeMessage(
  t: Translate,
  game: Game,
  match: Match,
  { title, description: terms, color }: APIEmbed,
): Outgoing {
  // A host who has been forgotten has no id, and nor has the seat that is open to anyone.
  const isHostWhite = match.seats[1].kind !== 'anyone' && memberAt(match, 1) === match.hostId;
  const hostSeat = isHostWhite ? 1 : 0;
  const guestId = memberAt(match, otherSeat(hostSeat));
  const names = {
    game: title ?? game.name,
    host: playerName(t, match.seats[hostSeat]),
    guest: playerName(t, match.seats[otherSeat(hostSeat)]),
  };

  if (match.ending !== null) {
    const { reason } = match.ending;
    const isAnswer = reason === 'declined' || reason === 'withdrawn' || reason === 'unanswered';
    return { content: t(`challenge.${isAnswer ? reason : 'cancelled'}`, names) };
  }

  const { timeLimit, deadline, id } = match;
  const { accept, decline } = controlsOf(game);
  const { guest, ping, note } = callGuest(t, match, otherSeat(hostSeat));
  const description = lines(
    terms,
    timeLimit.kind === 'clock' &&
      t('challenge.clock', { duration: formatDuration(t, timeLimit.ms) }),
    deadline !== null && `-# ${t('challenge.expires', { time: relativeTime(deadline) })}`,
    note,
  );
  return {
    content:
      guestId === null ? t('challenge.open', names) : t('challenge.member', { ...names, guest }),
    ping,
    embeds: [{ description, color }],
    components: [
      row(
        button(t('challenge.accept'), accept.id({ match: id }), ButtonStyle.Success),
        button(t('challenge.decline'), decline.id({ match: id })),
      ),
    ],
  };
}
