import { checkTurn, type Obstacle } from './lifecycle.js';
import { isBetweenMembers, isPlaying, isPrivate, type Match } from './match.js';

/** A game in which help would be unfair to others: a duel, or a private one such as a daily. */
export type Contest = 'private' | 'duel';

/** A private game with nothing at stake, such as a lesson. */
export const isPractice = (match: Match): boolean => isPrivate(match) && match.isCustom === true;

/** Null once a game is over, and for one against the computer, which help only marks as assisted. */
export function contestOf(match: Match): Contest | null {
  if (match.ending !== null) return null;
  if (isPrivate(match)) return isPractice(match) ? null : 'private';
  return isBetweenMembers(match) ? 'duel' : null;
}

/** What keeps the member from a hint, if anything does. */
export function checkHint(match: Match, by: string): Contest | Obstacle | 'bystander' | null {
  const turn = checkTurn(match, { by });
  if (!turn.ok) return contestOf(match) ?? turn.problem;
  // A hint costs the players their result, so it is not for a passer-by to take.
  return contestOf(match) ?? (isPlaying(match, by) ? null : 'bystander');
}

export function checkReview(match: Match): Contest | 'no-moves' | null {
  return contestOf(match) ?? (match.moves.length === 0 ? 'no-moves' : null);
}

/** The games that advice about these would mark as assisted. */
export function assistedAmong(matches: readonly Match[]): Match[] {
  return matches.filter(({ ending }) => ending === null);
}
