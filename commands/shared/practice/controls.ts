import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import type { Lesson } from '../../../src/discord/practice.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { say, type Translate } from '../../../src/i18n/translate.js';

/**
 * None names a match, so they outlive a finished exercise's row. With `at` as `in-place`, what they
 * open takes the tapped message.
 */
export const PRACTICE = {
  /** With no `theme`, it is any puzzle. */
  puzzle: defineControl('puzzle', 'game', 'theme', 'at'),
  train: defineControl('train', 'game', 'at'),
  lessons: defineControl('lessons', 'game'),
  /** With no `step`, it goes on where the member left off. A select gives the topic as its value. */
  lesson: defineControl('lesson', 'game', 'topic', 'step', 'at'),
};

export const placementNamed = (at: string): Placement => (at === 'in-place' ? at : 'below');

export const lessonsButton = (t: Translate, game: string): Button =>
  button(t('learn.button.menu'), PRACTICE.lessons.id({ game }));

/** Leads to a lesson from anywhere. */
export function lessonButton(
  t: Translate,
  game: string,
  { topic, name }: Pick<Lesson, 'topic' | 'name'>,
): Button {
  const id = PRACTICE.lesson.id({ game, topic, step: '', at: 'below' });
  return button(t('learn.button.lesson', { topic: say(t, name) }), id);
}

/** Leads to the puzzles on a lesson's topic. */
export function themeButton(
  t: Translate,
  game: string,
  { topic, name }: Pick<Lesson, 'topic' | 'name'>,
): Button {
  const id = PRACTICE.puzzle.id({ game, theme: topic, at: 'below' });
  return button(t('puzzle.button.theme', { topic: say(t, name) }), id);
}

export const nextButton = (t: Translate, id: string): Button =>
  button(t('practice.next'), id, ButtonStyle.Primary);

export const againButton = (t: Translate, id: string): Button =>
  button(t('practice.again'), id, ButtonStyle.Primary);
