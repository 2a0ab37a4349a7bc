import type { Seat } from '../core/game.js';
import { unwrap } from '../core/result.js';
import { end } from './lifecycle.js';
import {
  isAloneInDm,
  seatedMembers,
  seatOf,
  type Ending,
  type Match,
  type Player,
} from './match.js';
import { pollOf } from './modes.js';
import { withoutVoter } from './vote/poll.js';

/** A server's open game can go on without anyone in it. One in a DM would only point to its owner. */
function needs(match: Match, memberId: string): boolean {
  return isAloneInDm(match) || seatedMembers(match).includes(memberId);
}

function withoutRating(ending: Ending | null, seat: Seat | null): Ending | null {
  if (ending?.ratings === undefined) return ending;
  return { ...ending, ratings: ending.ratings.map((it, place) => (place === seat ? null : it)) };
}

/** The match with no trace of the member. One that cannot go on without them ends, undecided. */
export function anonymise(match: Match, memberId: string, now: number): Match {
  const hidePlayer = (player: Player): Player =>
    player.kind === 'member' && player.id === memberId ? { kind: 'forgotten' } : player;

  const mustEnd = match.ending === null && needs(match, memberId);
  const left = mustEnd ? unwrap(end(match, { reason: 'gone' }, now)) : match;
  const poll = pollOf(match);
  return {
    ...left,
    mode: poll ? { kind: 'vote', poll: withoutVoter(poll, memberId) } : match.mode,
    ending: withoutRating(left.ending, seatOf(match, memberId)),
    hostId: match.hostId === memberId ? null : match.hostId,
    seats: [hidePlayer(match.seats[0]), hidePlayer(match.seats[1])],
    moves: match.moves.map((move) =>
      move.by === memberId ? { text: move.text, seat: move.seat, by: null } : move,
    ),
  };
}
