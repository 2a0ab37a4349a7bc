// A member's own mistakes, brought back until they are learnt.

import { onTap } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { doorButton, type Doorway } from '../../../src/discord/interactions/door.js';
import {
  acknowledge,
  replyPrivately,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { relativeTime } from '../../../src/discord/messages/format.js';
import { row } from '../../../src/discord/messages/message.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import type { MistakeRow } from '../../../src/store/schema.js';
import { placementNamed, PRACTICE } from './controls.js';
import { practiceOf, showExercise } from './open.js';

async function mistakesDue(
  { store, now }: Context,
  game: string,
  memberId: string,
): Promise<MistakeRow[]> {
  const mistakes = await store.training.mistakes(game, memberId);
  return mistakes.filter(({ due_at }) => due_at <= now());
}

async function sayNoneDue(interaction: Repliable, context: Context, game: string): Promise<void> {
  const { t, store, mention } = context;
  const [next] = await store.training.mistakes(game, interaction.user.id);
  const words = next
    ? t('train.none-due', { time: relativeTime(next.due_at) })
    : t('train.none', { review: mention(`${game} review`) });
  return replyPrivately(interaction, {
    content: words,
    components: [row(doorButton(t, 'puzzles'))],
  });
}

/** Shows the mistake that has been due for longest. */
export async function showMistake(
  interaction: Repliable,
  context: Context,
  name: string,
  at: Placement,
): Promise<void> {
  const practice = practiceOf(context, name);
  const due = await mistakesDue(context, name, interaction.user.id);
  const [first] = due;
  if (first === undefined) return sayNoneDue(interaction, context, name);
  const { task, streak } = first;
  const setup = await practice.mistake?.(interaction, context, task);
  if (!setup) return;
  const mode = { kind: 'mistake', task, streak, due: due.length } as const;
  return showExercise(interaction, context, { game: practice.game, mode, setup }, at);
}

export const trainingDoorway = (game: string): Doorway => ({
  page: 'puzzles',
  label: (t, name) => t('train.door', { game: name }),
  async standing(context, memberId) {
    const { length } = await mistakesDue(context, game, memberId);
    return length === 0 ? null : context.t('train.title', { due: length });
  },
  open: (tap, context) => showMistake(tap, context, game, 'below'),
});

export const tapTraining = onTap(PRACTICE.train, (tap, context, { game, at }) =>
  context.isDoubleTap(tap) ? acknowledge(tap) : showMistake(tap, context, game, placementNamed(at)),
);
