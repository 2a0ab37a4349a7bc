import type { OthelloSetup, OthelloState } from '../game.js';
import { playLine, START, type Ply } from '../rules.js';
import { parseSquare, type Square } from '../square.js';
import type { Ask } from './asks.js';
import { LESSONS, type Task } from './lesson-tasks.js';
import { isTopic } from './topics.js';

type LessonStep = Readonly<{ topic: string; step: number }>;

const squaresIn = (text: string): Square[] =>
  text.match(/[a-h][1-8]/g)?.flatMap((name) => parseSquare(name) ?? []) ?? [];

function taskAt({ topic, step }: LessonStep): Task {
  const task = isTopic(topic) ? LESSONS[topic][step] : undefined;
  if (task === undefined) throw new RangeError(`The lesson ${topic} has no step ${step + 1}`);
  return task;
}

export function lessonSetup(step: LessonStep): OthelloSetup {
  const { game, answers } = taskAt(step);
  return { opening: game.match(/../g) ?? [], answers: answers.split(',').map(squaresIn) };
}

/** What is asked of the learner's move if it is due, and otherwise what was asked of their last. */
export function askAt(step: LessonStep, { position, plies, goal }: OthelloState): Ask {
  const { game, asks } = taskAt(step);
  const made = plies.slice(game.length / 2).filter(({ colour }) => colour === goal?.solver);
  const isDue = position.turn === goal?.solver && goal.outcome === null;
  return asks[made.length - (isDue ? 0 : 1)] ?? asks[0];
}

/** The way to the end that a task counts out for the learner, if it has one. */
export function workedLine(step: LessonStep): Ply[] {
  const { game, worked = '' } = taskAt(step);
  return playLine(START, squaresIn(game + worked)).slice(game.length / 2);
}
