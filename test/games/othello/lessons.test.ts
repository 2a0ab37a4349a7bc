import { expect, test } from 'vitest';
import { createEngine } from '../../../src/games/othello/engine/engine.js';
import { steadyValues } from '../../../src/games/othello/engine/refute.js';
import { othello } from '../../../src/games/othello/game.js';
import { ASKS } from '../../../src/games/othello/practice/asks.js';
import { COUNTS } from '../../../src/games/othello/practice/counts.js';
import { LESSONS } from '../../../src/games/othello/practice/lesson-tasks.js';
import { lessonSetup } from '../../../src/games/othello/practice/lessons.js';
import { TOPICS } from '../../../src/games/othello/practice/topics.js';
import { legalMoves } from '../../../src/games/othello/rules.js';
import { isMistake } from '../../../src/games/othello/engine/values.js';
import { movesThat } from './lesson-asks.js';

const engine = createEngine();
const STEPS = TOPICS.flatMap((topic) =>
  LESSONS[topic].map(({ ask }, step) => ({ topic, step, ask })),
);

test.each(STEPS)('$topic $step accepts just the moves that do as asked: $ask', (step) => {
  const { position, plies, goal } = othello.start(lessonSetup(step));
  const accepted = goal!.answers[0]!;
  expect(position.turn).toBe('black');
  expect(accepted.toSorted((a, b) => a - b)).toEqual(
    movesThat(step.ask, position, plies.at(-1), engine),
  );
  expect(accepted.length < legalMoves(position).length).toBe(step.ask !== 'any-move');
});

test.each(STEPS.filter(({ ask }) => !ASKS[ask].isDrill))(
  'in $topic $step, the engine finds every other move a mistake beside any answer',
  (step) => {
    const { position, goal } = othello.start(lessonSetup(step));
    const accepted = goal!.answers[0]!;
    const { moves, exact } = steadyValues(engine, position);
    const right = moves.filter(({ square }) => accepted.includes(square));
    const [bestWrong] = moves.filter(({ square }) => !accepted.includes(square));
    expect(isMistake(right.at(-1)!.value - bestWrong!.value, exact)).toBe(true);
  },
);

test('counts are of the board just after the move', () => {
  const rows = ['XXO-----', 'X-------', 'X-------', 'O-------'];
  const position = `${rows.join('').padEnd(64, '-')} X`;
  const [ply] = othello.start({ position, opening: ['d1'] }).plies;
  expect(Object.entries(COUNTS).map(([name, count]) => [name, count(ply!)])).toEqual(
    Object.entries({ flips: 1, directions: 1, replies: 0, survivors: 1, anchored: 6, frontier: 6 }),
  );
});
