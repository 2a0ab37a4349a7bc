import type { APIButtonComponentWithCustomId, Awaitable } from 'discord.js';
import type { Game } from '../core/game.js';
import type { Translate, Wording } from '../i18n/translate.js';
import type { Match } from '../match/match.js';
import type { ModeOf } from '../match/modes.js';
import type { Graded } from '../records/puzzles.js';
import type { Context } from './interactions/context.js';
import type { Repliable } from './interactions/replies.js';
import type { Pool } from '../workers/pool.js';
import type { Style } from './messages/style.js';

export interface Lesson {
  /** Stored with a member's progress. */
  readonly topic: string;
  readonly name: Wording;
  readonly steps: number;
}

export type LessonStep = Omit<ModeOf<'lesson'>, 'kind'>;

/**
 * What a game supplies for puzzles and lessons: positions, answers and explanations. Each setup
 * holds its answers, so that the game's rules end the match, and the solver wins if it was solved.
 */
export interface Practice<Setup = unknown, State = unknown> {
  readonly game: Game<Setup, State>;
  readonly colour: number;
  readonly puzzleTitle: Wording;
  readonly lessonsTitle: Wording;
  puzzles(): readonly Graded[];
  /** A puzzle's `theme` is the topic of the lesson that teaches it. */
  puzzle(id: string, pool: Pool): Awaitable<{ readonly setup: Setup; readonly theme: string }>;
  /** In their order. */
  readonly lessons: readonly Lesson[];
  lesson(step: LessonStep): Setup;
  /** Sets one of the mistakes that the game keeps in `store.training`. Null if it has refused. */
  mistake?(interaction: Repliable, context: Context, task: string): Promise<Setup | null>;
  /** What is asked, while it runs. */
  task(t: Translate, match: Match<Setup>, state: State): string;
  /** The board in words. */
  position(style: Style, match: Match<Setup>, state: State): string;
  /** Why it was missed, or what the answer was. */
  verdict(t: Translate, match: Match<Setup>, state: State): string;
  /** The game's own ways on from a verdict. */
  buttons?(t: Translate, match: Match<Setup>, state: State): APIButtonComponentWithCustomId[];
}

export const lessonOn = ({ lessons }: Practice, topic: string): Lesson | undefined =>
  lessons.find((it) => it.topic === topic);

/** Null after the last step of the last lesson. */
export function stepAfter({ lessons }: Practice, { topic, step }: LessonStep): LessonStep | null {
  const at = lessons.findIndex((it) => it.topic === topic);
  if (step + 1 < (lessons[at]?.steps ?? 0)) return { topic, step: step + 1 };
  const next = lessons[at + 1];
  return next === undefined ? null : { topic: next.topic, step: 0 };
}
