import type { OthelloSetup } from '../game.js';
import { parseSquare } from '../square.js';
import type { LessonExercise } from './exercise.js';
import { LESSONS, type Task } from './lesson-tasks.js';
import { TOPICS } from './topics.js';

export type LessonStep = Pick<LessonExercise, 'topic' | 'step'>;

export function taskAt({ topic, step }: LessonStep): Task {
  const task = LESSONS[topic][step];
  if (task === undefined) throw new RangeError(`The lesson ${topic} has no step ${step + 1}`);
  return task;
}

/** Null after the last step of the last lesson. */
export function stepAfter({ topic, step }: LessonStep): LessonStep | null {
  if (step + 1 < LESSONS[topic].length) return { topic, step: step + 1 };
  const next = TOPICS[TOPICS.indexOf(topic) + 1];
  return next === undefined ? null : { topic: next, step: 0 };
}

export function lessonSetup({ topic, step }: LessonStep): OthelloSetup {
  const { game, answers } = taskAt({ topic, step });
  const accepted = answers.split(' ').flatMap((name) => parseSquare(name) ?? []);
  return {
    opening: game.match(/../g) ?? [],
    exercise: { kind: 'lesson', topic, step, answers: [accepted] },
  };
}
