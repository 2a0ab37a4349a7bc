import { unwrap } from '../core/result.js';
import { end } from './lifecycle.js';
import { seatedMembers, type Match, type Player } from './match.js';

/** The match with no trace of the member. One that cannot go on without them ends, undecided. */
export function anonymise(match: Match, memberId: string, now: number): Match {
  const hide = (id: string | null): string | null => (id === memberId ? null : id);
  const hidePlayer = (player: Player): Player =>
    player.kind === 'member' && player.id === memberId ? { kind: 'forgotten' } : player;

  const mustEnd = match.ending === null && seatedMembers(match).includes(memberId);
  return {
    ...(mustEnd ? unwrap(end(match, { reason: 'gone' }, now)) : match),
    hostId: hide(match.hostId),
    seats: [hidePlayer(match.seats[0]), hidePlayer(match.seats[1])],
    moves: match.moves.map((move) => ({ ...move, by: hide(move.by) })),
  };
}
