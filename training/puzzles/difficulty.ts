import type { Random } from '../../src/core/random.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import { chooseMove } from '../../src/games/othello/engine/player.js';
import type { Answers } from '../../src/games/othello/practice/exercise.js';
import { playLine, type Position } from '../../src/games/othello/rules.js';

const STRIDE = 2;
const STRENGTHS = [2, 4, 6, 8, 10, 12, 14, 16];
const TRIES = 3;
/** The rating of a puzzle that every strength finds, and what each step of the ladder adds. */
const EASIEST = 800;
const POINTS_A_STEP = 100;

/**
 * The share of misses, summed over the ladder, is the strength at which a puzzle starts to be
 * found. That evens out a weak strength's luck, which taking the first to find it would not.
 */
export function difficultyOf(
  engine: Engine,
  position: Position,
  answers: Answers,
  random: Random,
): number {
  const steps = playLine(
    position,
    answers.flatMap((moves) => moves.slice(0, 1)),
  )
    .map(({ before }, index) => ({ before, accepted: answers[index] ?? [] }))
    .filter(({ before }) => before.turn === position.turn);
  const misses = STRENGTHS.flatMap((strength) => Array<number>(TRIES).fill(strength)).filter(
    (strength) =>
      steps.some(
        ({ before, accepted }) =>
          !accepted.includes(chooseMove(engine, before, strength, random, () => Infinity)),
      ),
  );
  return EASIEST + Math.round((POINTS_A_STEP * STRIDE * misses.length) / TRIES);
}
