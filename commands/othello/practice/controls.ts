import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { topicOf, type Topic } from '../../../src/games/othello/practice/topics.js';
import type { Reason } from '../../../src/games/othello/reasons.js';
import type { Translate } from '../../../src/i18n/translate.js';

/** Those that name a finished exercise's `match` put the next one in its message. */
export const PRACTICE = {
  nextPuzzle: defineControl('othello-puzzle', 'match'),
  /** A finished lesson's step or retry, and how many steps on from it: 0 or 1. */
  lessonStep: defineControl('othello-lesson-step', 'match', 'ahead'),
  retryStep: defineControl('othello-retry-step', 'match', 'ahead'),
  playOn: defineControl('othello-play-on', 'match'),
  menu: defineControl('othello-lessons'),
  /** On the menu, whose message it takes. The select gives its topic as a value. */
  pickLesson: defineControl('othello-pick-lesson', 'topic'),
  lesson: defineControl('othello-lesson', 'topic'),
  retryMatch: defineControl('othello-retry', 'match'),
  /** For a game from elsewhere, which rides in `moves`. */
  retryMoves: defineControl('othello-retry-of', 'moves'),
};

export const menuButton = (t: Translate): Button =>
  button(t('learn.button.menu'), PRACTICE.menu.id({}));

export const lessonButton = (t: Translate, topic: Topic): Button =>
  button(t('learn.button.lesson', { topic: t(`topic.${topic}`) }), PRACTICE.lesson.id({ topic }));

/** The lesson that a reason belongs to, if it has one. */
export function lessonButtons(t: Translate, reason: Reason | null | undefined): Button[] {
  const topic = reason ? topicOf(reason) : null;
  return topic === null ? [] : [lessonButton(t, topic)];
}

export function retryButton(t: Translate, moves: string, match: string | undefined): Button {
  const id =
    match === undefined ? PRACTICE.retryMoves.id({ moves }) : PRACTICE.retryMatch.id({ match });
  return button(t('retry.button'), id, ButtonStyle.Success);
}
