import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import { button, defineControl } from '../../../src/discord/interactions/control.js';
import { othello } from '../../../src/games/othello/game.js';
import { topicOf } from '../../../src/games/othello/practice/topics.js';
import type { Reason } from '../../../src/games/othello/reasons.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { lessonButton } from '../../shared/practice/controls.js';

export const RETRY = {
  /** A retry, and how many steps on from it: 0 or 1. */
  step: defineControl('othello-retry-step', 'match', 'ahead'),
  playOn: defineControl('othello-play-on', 'match'),
  match: defineControl('othello-retry', 'match'),
  /** The game rides in `moves`. With `at`, it begins at that move, and keeps to its side. */
  moves: defineControl('othello-retry-of', 'moves', 'at'),
};

export const DRILL = defineControl('othello-drill', 'opening', 'colour');

/** The lesson that a reason belongs to, if it has one. */
export function lessonButtons(t: Translate, reason: Reason | null | undefined): Button[] {
  const topic = reason ? topicOf(reason) : null;
  return topic === null ? [] : [lessonButton(t, othello.name, { topic, name: `topic.${topic}` })];
}

export function retryButton(t: Translate, moves: string, match: string | undefined): Button {
  const id = match === undefined ? RETRY.moves.id({ moves, at: '' }) : RETRY.match.id({ match });
  return button(t('retry.button'), id, ButtonStyle.Success);
}

/** For a running retry that is not the last. */
export function skipButtons(t: Translate, { id, mode }: Match): Button[] {
  const hasNext = mode.kind === 'retry' && mode.step + 1 < mode.steps;
  return hasNext ? [button(t('retry.skip'), RETRY.step.id({ match: id, ahead: 1 }))] : [];
}
