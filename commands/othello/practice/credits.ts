import { otherSeat } from '../../../src/core/game.js';
import type { OthelloSetup } from '../../../src/games/othello/game.js';
import { TOPICS } from '../../../src/games/othello/practice/topics.js';
import { isSolved } from '../../../src/match/daily.js';
import { isPrivate, memberAt, type Ending, type Match } from '../../../src/match/match.js';
import type { Credit } from '../../../src/records/credits.js';

/** One that was merely left open is neither solved nor missed. */
export const wasTried = ({ reason }: Ending): boolean => ['rules', 'resigned'].includes(reason);

/** What an exercise counts for, and what a lost game means for the lessons. */
export function practiceCredits(match: Match<OthelloSetup>, ending: Ending): Credit[] {
  const { hostId: memberId, setup } = match;
  const { exercise } = setup;
  if (exercise?.kind === 'puzzle' && memberId !== null) {
    const solved = wasTried(ending) ? isSolved(match) : null;
    return [{ kind: 'puzzle', memberId, puzzle: exercise, solved }];
  }
  if (exercise?.kind === 'lesson' && memberId !== null && isSolved(match)) {
    return [{ kind: 'lesson', memberId, lesson: exercise.topic, steps: exercise.step + 1 }];
  }
  const loser = ending.winner === null ? null : memberAt(match, otherSeat(ending.winner));
  if (loser === null || isPrivate(match) || !wasTried(ending)) return [];
  return [{ kind: 'loss', memberId: loser, firstLesson: TOPICS[0] }];
}
