import { otherSeat } from '../../../src/core/game.js';
import {
  formatDuration,
  lines,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Ending, type Match } from '../../../src/match/match.js';

/** The small print under a running game. A `note` that comes and goes shares a line, to keep the height. */
export function describeProgress(t: Translate, match: Match, note?: string | null): string {
  const { startedAt, createdAt, deadline, timeLimit } = match;
  const isTicking = deadline !== null && !match.locked && !isComputerToMove(match);
  const clock = isTicking
    ? t('board.deadline', { time: relativeTime(deadline) })
    : t('board.clock-stopped');
  return lines(
    timeLimit.kind === 'clock' && `⏱️ ${clock}`,
    `-# ${t('board.started', { time: relativeTime(startedAt ?? createdAt) })}${note ? ` · ${note}` : ''}`,
  );
}

/** The small print under a final score. An expired game stopped at its last move. */
export function describeLength(t: Translate, match: Match, ending: Ending): string {
  const stoppedAt = ['idle', 'replaced'].includes(ending.reason) ? match.movedAt : ending.at;
  const duration = formatDuration(t, stoppedAt - (match.startedAt ?? stoppedAt));
  const notes = [
    t('board.duration', { duration }),
    ...(match.assisted ? [t('board.assisted')] : []),
  ];
  return `-# ${notes.join(' · ')}`;
}

/** Why a game stopped, where the rules were not the cause. */
export function describeCause(t: Translate, match: Match, ending: Ending): string | null {
  const { reason, winner } = ending;
  switch (reason) {
    case 'resigned':
    case 'clock':
      return t(`end.${reason}`, { player: playerName(t, match.seats[otherSeat(winner ?? 0)]) });
    case 'idle':
      return match.locked
        ? t('end.gone')
        : t('end.idle', { duration: formatDuration(t, match.timeLimit.ms) });
    case 'replaced':
    case 'moderator':
    case 'gone':
      return t(`end.${reason}`);
    default:
      return null;
  }
}
