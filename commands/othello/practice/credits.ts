import type { OthelloSetup } from '../../../src/games/othello/game.js';
import { isSolved } from '../../../src/match/daily.js';
import { loserOf, type Ending, type Match } from '../../../src/match/match.js';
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
  const loser = loserOf(match);
  return loser === null ? [] : [{ kind: 'loss', memberId: loser }];
}
