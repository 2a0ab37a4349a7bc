import { otherSeat, SEATS } from '../../../src/core/game.js';
import { MINUTE, SECOND } from '../../../src/core/time.js';
import {
  formatDuration,
  lines,
  playerName,
  relativeTime,
} from '../../../src/discord/messages/format.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { allowanceOf, clockChoicesOf, isHeld, isTimed } from '../../../src/match/clocks.js';
import { type Ending, type Match, type TimeLimit } from '../../../src/match/match.js';
import { midnightOf, pollOf } from '../../../src/match/modes.js';
import { VOTE_PATIENCE } from '../../../src/match/vote/turn.js';
import { describePoll } from '../vote/words.js';

/** A game's clocks, as a challenge or a lobby states them. */
export function describeLimits(t: Translate, limit: TimeLimit): string[] {
  const { clock, time } = clockChoicesOf(limit);
  return [
    ...(time > 0 ? [t('challenge.time', { duration: formatDuration(t, time * MINUTE) })] : []),
    ...(clock > 0 ? [t('challenge.clock', { duration: formatDuration(t, clock * MINUTE) })] : []),
  ];
}

/** As a chess clock shows it, such as `14:05`. */
function formatClock(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `due` is when the move is, if a clock is ticking. */
function describeClocks(t: Translate, match: Match, due: number | null): string[] {
  const { clocks, seats, turn } = match;
  const moveLine = (key: 'board.deadline' | 'board.move-due'): string[] => [
    `⏱️ ${due === null ? t('board.clock-stopped') : t(key, { time: relativeTime(due) })}`,
  ];
  if (clocks === undefined || turn === null) return moveLine('board.deadline');
  const reserve = (clocks.left[turn] ?? 0) - allowanceOf(match, turn);
  const faces = SEATS.map((seat) => {
    const player = playerName(t, seats[seat]);
    if (seats[seat].kind === 'computer') return `⏸️ ${t('board.untimed', { player })}`;
    const left = formatClock(clocks.left[seat] ?? 0);
    return seat === turn && due !== null
      ? `⏱️ ${t('board.clock-running', { player, left, time: relativeTime(due + reserve) })}`
      : `⏸️ ${player} ${left}`;
  });
  return [...faces, ...(reserve > 0 ? moveLine('board.move-due') : [])];
}

/** The small print under a running game. A `note` that comes and goes shares a line, to keep the height. */
export function describeProgress(t: Translate, match: Match, note?: string | null): string {
  const { startedAt, createdAt, timeLimit } = match;
  const due = isTimed(match) && !isHeld(match) ? match.deadline : null;
  const poll = pollOf(match);
  if (poll !== null) return describePoll(t, match, poll);
  return lines(
    ...(timeLimit.kind === 'clock' ? describeClocks(t, match, due) : []),
    `-# ${t('board.started', { time: relativeTime(startedAt ?? createdAt) })}${note ? ` · ${note}` : ''}`,
  );
}

/** The small print under a final score. An expired game stopped at its last move. */
export function describeLength(t: Translate, match: Match, ending: Ending): string {
  const hasDayEnded = ending.reason === 'time-up' && midnightOf(match) > 0;
  const stoppedAt =
    ['idle', 'replaced'].includes(ending.reason) || hasDayEnded ? match.movedAt : ending.at;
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
        : t('end.idle', {
            duration: formatDuration(t, pollOf(match) ? VOTE_PATIENCE : match.timeLimit.ms),
          });
    case 'replaced':
    case 'moderator':
    case 'time-up':
    case 'absent':
    case 'gone':
      return t(`end.${reason}`);
    default:
      return null;
  }
}
