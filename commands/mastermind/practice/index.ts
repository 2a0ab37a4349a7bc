// What Mastermind supplies to practice.

import type { APIButtonComponentWithCustomId as Button } from 'discord.js';
import { lines } from '../../../src/discord/messages/format.js';
import type { Lesson, Practice } from '../../../src/discord/practice.js';
import {
  mastermind,
  pinnedOf,
  type MastermindSetup,
  type MastermindState,
} from '../../../src/games/mastermind/game.js';
import {
  isTopic,
  LESSONS,
  lessonSetup,
  TOPICS,
  topicsFor,
  type Topic,
} from '../../../src/games/mastermind/practice/lessons.js';
import { parsePosition } from '../../../src/games/mastermind/practice/position.js';
import { puzzleOf, shippedPuzzles } from '../../../src/games/mastermind/practice/puzzles.js';
import type { RowReview } from '../../../src/games/mastermind/review.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isSolved } from '../../../src/match/solo.js';
import { lessonButton } from '../../shared/practice/controls.js';
import { describeRows, MASTERMIND_AMBER } from '../board/view.js';
import { listPalette } from '../board/words.js';
import { describeAsk, describeVerdict } from './words.js';

const lessonOn = (topic: Topic): Lesson => ({
  topic,
  name: `mastermind.topic.${topic}`,
  steps: LESSONS[topic].length,
});

/** For a review. */
export const lessonButtons = (t: Translate, rows: readonly RowReview[]): Button[] =>
  topicsFor(rows).map((topic) => lessonButton(t, mastermind.name, lessonOn(topic)));

export const MASTERMIND_PRACTICE: Practice<MastermindSetup, MastermindState> = {
  game: mastermind,
  colour: MASTERMIND_AMBER,
  puzzleTitle: 'mastermind.practice.puzzle',
  lessonsTitle: 'mastermind.practice.learn',
  puzzles: shippedPuzzles,
  async puzzle(id, pool) {
    const position = parsePosition(id);
    const proof = await pool.run('mastermindProof', pinnedOf(position), { lane: 'live' });
    if (proof === null) throw new Error(`This is no puzzle: ${id}`);
    return puzzleOf(position, proof);
  },
  lessons: TOPICS.map(lessonOn),
  lesson: lessonSetup,
  task: (t, { mode }, state) =>
    lines(
      mode.kind === 'lesson' && isTopic(mode.topic) && `${t(`mastermind.lesson.${mode.topic}`)}\n`,
      `🎯 ${describeAsk(t, state.exercise!.ask, state)}`,
    ),
  position: ({ t, spoken }, match, state) =>
    lines(
      t('mastermind.practice.size', state.variant),
      ...describeRows(t, match, state, spoken !== undefined),
      match.ending === null && `\n${listPalette(state.variant)}\n-# ${t('mastermind.pin-key')}`,
    ),
  verdict: (t, match, state) => describeVerdict(t, state, state.exercise!, isSolved(match)),
};
