// The channel's turn in a vote game: the steps that take it from the first vote to the move.

import type { Game } from '../../core/game.js';
import { fail, ok } from '../../core/result.js';
import { DAY, SECOND } from '../../core/time.js';
import { checkTurn, end, move, type Step } from '../lifecycle.js';
import { isComputerToMove, stateOf, type Match } from '../match.js';
import { pollOf } from '../modes.js';
import {
  afterCount,
  hasAllRegulars,
  tallyOf,
  withBallot,
  type Ballot,
  type Losses,
  type Poll,
} from './poll.js';

/** From the start of a turn. With no vote in that time, the game ends. */
export const VOTE_PATIENCE = DAY;

/** After the last vote that was waited for: time to mend a slip, and for a newcomer to get in. */
const LAST_CALL = 3 * SECOND;

function withPoll<Setup>(match: Match<Setup>, poll: Poll): Match<Setup> {
  return { ...match, mode: { kind: 'vote', poll } };
}

/** The version stays, so that the board's buttons outlive each other's votes. */
export function vote<Setup, State, Problem>(
  game: Game<Setup, State, Problem>,
  match: Match<Setup>,
  { name, version, ...ballot }: Ballot & Readonly<{ name?: string; version?: number }>,
  now: number,
): Step<Setup, { readonly illegal: Problem }> {
  const seat = checkTurn(match, { by: ballot.by, version });
  if (!seat.ok) return seat;
  const before = pollOf(match);
  if (before === null || before.stage === 'closed') return fail('stale');
  const played = game.play(stateOf(game, match), ballot.move);
  if (!played.ok) return fail({ illegal: played.problem });

  const poll = withBallot({ ...before, stage: 'open' }, ballot, name);
  // The first to come back does not choose alone: the others get a whole turn to follow.
  const timed =
    before.stage === 'waiting'
      ? { ...match, movedAt: now, deadline: now + match.timeLimit.ms }
      : match;
  const lastCall = hasAllRegulars(poll) ? now + LAST_CALL : Infinity;
  return ok({ ...withPoll(timed, poll), deadline: Math.min(timed.deadline ?? now, lastCall) });
}

function close<Setup>(match: Match<Setup>, poll: Poll, now: number): Match<Setup> {
  return { ...withPoll(match, { ...poll, stage: 'closed' }), deadline: now + VOTE_PATIENCE };
}

/** In place of `expire`, since a channel never loses on time. */
export function expirePoll<Setup>(match: Match<Setup>, now: number): Step<Setup> {
  const { deadline, movedAt, timeLimit, locked } = match;
  const poll = pollOf(match);
  if (deadline === null || poll === null) return fail('over');
  if (now < deadline) return fail('stale');
  if (poll.stage !== 'closed' && poll.ballots.length > 0) return ok(close(match, poll, now));
  const hasWaited = poll.stage !== 'open' && now >= movedAt + VOTE_PATIENCE;
  if (hasWaited || locked || isComputerToMove(match)) return end(match, { reason: 'idle' }, now);
  const waiting = withPoll(match, { ...poll, stage: 'waiting' });
  return ok({ ...waiting, deadline: deadline + VOTE_PATIENCE - timeLimit.ms });
}

function forcedMove<Setup>(game: Game<Setup>, match: Match<Setup>): string | null {
  const [only = null, ...others] = game.legalMoves?.(stateOf(game, match)) ?? [];
  return others.length === 0 ? only : null;
}

/** With one move to choose from, there is nothing to vote on. Any other match is left as it is. */
export function closeIfForced<Setup>(
  game: Game<Setup>,
  match: Match<Setup>,
  now: number,
): Match<Setup> {
  const poll = pollOf(match);
  if (poll === null || match.turn === null || isComputerToMove(match)) return match;
  return forcedMove(game, match) === null ? match : close(match, poll, now);
}

/** Makes the move of a poll that has closed. `losses` are for the position of that `version`. */
export function playChosen<Setup>(
  game: Game<Setup>,
  match: Match<Setup>,
  { version, losses }: Readonly<{ version: number; losses: Losses }>,
  now: number,
): Step<Setup, { readonly illegal: unknown }> {
  const poll = pollOf(match);
  if (poll?.stage !== 'closed' || match.ending !== null) return fail('stale');
  const forced = forcedMove(game, match);
  const chosen = forced === null ? tallyOf(poll)[0] : { move: forced, votes: 0 };
  // Its only voters have just been forgotten.
  if (chosen === undefined)
    return ok({ ...withPoll(match, { ...poll, stage: 'waiting' }), deadline: now + VOTE_PATIENCE });
  const moved = move(game, match, { text: chosen.move, by: null, version }, now);
  return moved.ok ? ok(withPoll(moved.value, afterCount(poll, chosen, losses))) : moved;
}
