import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import { DAY } from '../../../src/core/time.js';
import { mastermind } from '../../../src/games/mastermind/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isOf, seatOf, stateOf, type Match } from '../../../src/match/match.js';
import { formatDay } from '../../../src/records/days.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { gameName, lines, relativeTime } from '../../../src/discord/messages/format.js';

export const SHARE_DAILY = defineControl('daily-share', 'match');

export function shareButton(t: Translate, match: Match): APIButtonComponentWithCustomId {
  return button(t('daily.share'), SHARE_DAILY.id({ match: match.id }), ButtonStyle.Primary);
}

/** A finished daily puzzle with nothing that spoils it: pins but no pegs, and no squares. */
export function shareText(t: Translate, match: Match): string {
  const { ending, hostId, day } = match;
  const solved = hostId !== null && ending?.winner === seatOf(match, hostId);
  const title = t('daily.share.title', {
    game: gameName(t, match.game),
    date: formatDay(day ?? 0),
  });
  const streak = ending?.streak ?? 0;
  const streakLine = streak > 0 && `🔥 ${t('daily.streak', { count: streak })}`;
  if (!isOf(mastermind, match)) {
    return lines(
      title,
      solved ? `✅ ${t('daily.solved')}` : `❌ ${t('daily.unsolved')}`,
      streakLine,
    );
  }
  const { rows, variant } = stateOf(mastermind, match);
  const grid = rows.map(
    ({ pins: { black, white } }) =>
      '⚫'.repeat(black) + '⚪'.repeat(white) + '➖'.repeat(variant.pegs - black - white),
  );
  return lines(`${title} ${solved ? rows.length : 'X'}/${variant.guesses}`, ...grid, streakLine);
}

/** What the final score adds for a daily puzzle. */
export function describeDaily(t: Translate, match: Match): string | null {
  if (match.day === null) return null;
  const next = t('daily.next', { time: relativeTime((match.day + 1) * DAY) });
  return lines('', shareText(t, match), '', next);
}
