import { ButtonStyle } from 'discord.js';
import { otherSeat, SEATS } from '../../../src/core/game.js';
import { colourAt, type OthelloSetup } from '../../../src/games/othello/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { memberAt, type Match } from '../../../src/match/match.js';
import { button } from '../../../src/discord/interactions/control.js';
import {
  formatDuration,
  lines,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../../src/discord/messages/message.js';
import { OTHELLO_ACCEPT, OTHELLO_DECLINE } from './controls.js';

const DISCS = { black: '⚫', white: '⚪' } as const;

export function describeSeats(t: Translate, match: Match): string {
  const players = SEATS.map(
    (seat) => `${DISCS[colourAt(seat)]} ${playerName(t, match.seats[seat])}`,
  );
  return players.join('\u2003');
}

/** A duel that has not begun, or never did. */
export function challengeMessage(t: Translate, match: Match<OthelloSetup>): Outgoing {
  // A host who has been forgotten has no id, and nor has the seat that is open to anyone.
  const isHostWhite = match.seats[1].kind !== 'anyone' && memberAt(match, 1) === match.hostId;
  const hostSeat = isHostWhite ? 1 : 0;
  const guestId = memberAt(match, otherSeat(hostSeat));
  const names = {
    host: playerName(t, match.seats[hostSeat]),
    guest: playerName(t, match.seats[otherSeat(hostSeat)]),
  };

  if (match.ending !== null) {
    const { reason } = match.ending;
    const isAnswer = reason === 'declined' || reason === 'withdrawn' || reason === 'unanswered';
    return { content: t(`challenge.${isAnswer ? reason : 'cancelled'}`, names) };
  }

  const { timeLimit, setup, deadline, id } = match;
  const description = lines(
    describeSeats(t, match),
    timeLimit.kind === 'clock' &&
      t('challenge.clock', { duration: formatDuration(t, timeLimit.ms) }),
    setup.opening.length > 0 && t('challenge.opening'),
    deadline !== null && `-# ${t('challenge.expires', { time: relativeTime(deadline) })}`,
  );
  return {
    content: t(guestId === null ? 'challenge.open' : 'challenge.member', names),
    ping: guestId === null ? [] : [guestId],
    embeds: [{ description, color: EMBED_COLOURS.othello }],
    components: [
      row(
        button(t('challenge.accept'), OTHELLO_ACCEPT.id({ match: id }), ButtonStyle.Success),
        button(t('challenge.decline'), OTHELLO_DECLINE.id({ match: id })),
      ),
    ],
  };
}
