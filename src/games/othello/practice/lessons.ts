import type { OthelloSetup } from '../game.js';
import { parseSquare } from '../square.js';
import { LESSONS, type Task } from './lesson-tasks.js';
import { isTopic } from './topics.js';

type LessonStep = Readonly<{ topic: string; step: number }>;

export function taskAt({ topic, step }: LessonStep): Task {
  const task = isTopic(topic) ? LESSONS[topic][step] : undefined;
  if (task === undefined) throw new RangeError(`The lesson ${topic} has no step ${step + 1}`);
  return task;
}

export function lessonSetup({ topic, step }: LessonStep): OthelloSetup {
  const { game, answers } = taskAt({ topic, step });
  const accepted = answers.split(' ').flatMap((name) => parseSquare(name) ?? []);
  return {
    opening: game.match(/../g) ?? [],
    answers: [accepted],
  };
}
