import { checkTurn, type Obstacle } from './lifecycle.js';
import { isBetweenMembers, isPlaying, type Match } from './match.js';
import { isPrivate, rulesOf } from './modes.js';
import { wasTried } from './solo.js';

/** A game in which help would be unfair to others: a duel, a vote, or a private one such as a daily. */
export type Contest = 'private' | 'duel' | 'vote';

/** Null once a game is over, and wherever help at most marks it as assisted. */
export function contestOf(match: Match): Contest | null {
  if (match.ending !== null) return null;
  if (rulesOf(match).help === 'unfair') return isPrivate(match) ? 'private' : 'vote';
  return isBetweenMembers(match) ? 'duel' : null;
}

/** Why nobody may have a hint in this match, if that is so. */
export function hintBarOf(match: Match): Contest | 'withheld' | null {
  return rulesOf(match).help === 'withheld' ? 'withheld' : contestOf(match);
}

/** What keeps the member from a hint, if anything does. */
export function checkHint(
  match: Match,
  by: string,
): Contest | 'withheld' | 'bystander' | Obstacle | null {
  const turn = checkTurn(match, { by });
  if (!turn.ok) return contestOf(match) ?? turn.problem;
  // A hint costs the players their result, so it is not for a passer-by to take.
  return hintBarOf(match) ?? (isPlaying(match, by) ? null : 'bystander');
}

export function checkReview(match: Match): Contest | 'no-moves' | null {
  return contestOf(match) ?? (match.moves.length === 0 ? 'no-moves' : null);
}

/** The games that advice about these would mark as assisted. */
export function assistedAmong(matches: readonly Match[]): Match[] {
  return matches.filter((it) => it.ending === null && rulesOf(it).help === 'marks');
}

/** The puzzles that were closed since one was last tried, which come back. `ended` has the latest first. */
export function setAsideAmong(ended: readonly Match[]): Match[] {
  const rated = ended.filter((it) => rulesOf(it).help === 'unfair');
  const tried = rated.findIndex(wasTried);
  const since = tried < 0 ? rated : rated.slice(0, tried);
  return since.filter(({ ending }) => ending?.reason === 'closed');
}
