import { ButtonStyle } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, chosenValue, select } from '../../src/discord/interactions/control.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import { fit } from '../../src/discord/messages/style.js';
import type { Placement } from '../../src/discord/presenter/presenter.js';
import { othello } from '../../src/games/othello/game.js';
import { LESSONS } from '../../src/games/othello/practice/lesson-tasks.js';
import {
  lessonSetup,
  stepAfter,
  type LessonStep,
} from '../../src/games/othello/practice/lessons.js';
import { isTopic, TOPICS, type Topic } from '../../src/games/othello/practice/topics.js';
import { onMatchTap } from '../shared/find.js';
import { styleFor } from '../shared/progress.js';
import { OTHELLO_GREEN } from './board/style.js';
import { PRACTICE } from './practice/controls.js';
import { practiceTerms, showPractice } from './practice/open.js';

async function showMenu(interaction: Repliable, context: Context): Promise<void> {
  const { t, store, mention } = context;
  const progress = await store.practice.progress(othello.name, interaction.user.id);
  const stepsDone = (topic: Topic): number => progress.get(topic) ?? 0;
  const isDone = (topic: Topic): boolean => stepsDone(topic) >= LESSONS[topic].length;
  const nameOf = (topic: Topic): string => `${TOPICS.indexOf(topic) + 1}. ${t(`topic.${topic}`)}`;
  const markOf = (topic: Topic): string =>
    isDone(topic)
      ? ' ✅'
      : stepsDone(topic) > 0
        ? ` (${stepsDone(topic)}/${LESSONS[topic].length})`
        : '';

  const next = TOPICS.find((topic) => !isDone(topic));
  const description = lines(
    next ? t('learn.intro') : t('learn.all-done', { puzzle: mention('othello puzzle') }),
    '',
    ...TOPICS.map((topic) => nameOf(topic) + markOf(topic)),
  );
  const label = t(TOPICS.some(stepsDone) ? 'learn.button.continue' : 'learn.button.begin');
  const options = TOPICS.map((topic) => ({ label: nameOf(topic), value: topic }));
  const menu = {
    embeds: [{ title: t('learn.menu'), description, color: OTHELLO_GREEN }],
    components: [
      ...(next
        ? [row(button(label, PRACTICE.pickLesson.id({ topic: next }), ButtonStyle.Primary))]
        : []),
      row(select(PRACTICE.pickLesson.id({ topic: '' }), t('learn.choose'), options)),
    ],
  };
  await replyPrivately(interaction, fit(await styleFor(interaction, context, 'private'), menu));
}

function showStep(
  interaction: Repliable,
  context: Context,
  step: LessonStep,
  at: Placement,
): Promise<void> {
  return showPractice(
    interaction,
    context,
    practiceTerms(interaction, 'learn', lessonSetup(step)),
    at,
  );
}

/** Goes on where the member left off, or starts over a lesson that is done. */
async function showLesson(
  interaction: Repliable,
  context: Context,
  topic: string,
  at: Placement,
): Promise<void> {
  if (!isTopic(topic)) return showMenu(interaction, context);
  const progress = await context.store.practice.progress(othello.name, interaction.user.id);
  const step = (progress.get(topic) ?? 0) % LESSONS[topic].length;
  return showStep(interaction, context, { topic, step }, at);
}

export const learn: Subcommand = {
  name: 'learn',
  description: 'command.othello.learn',
  answer: 'private',
  run: showMenu,
};

export const lessonControls: readonly ControlHandler[] = [
  onTap(PRACTICE.menu, showMenu),
  onTap(PRACTICE.lesson, (interaction, context, { topic }) =>
    showLesson(interaction, context, topic, 'below'),
  ),
  onTap(PRACTICE.pickLesson, (interaction, context, { topic }) =>
    showLesson(interaction, context, chosenValue(interaction) ?? topic, 'in-place'),
  ),
  onMatchTap(othello, PRACTICE.lessonStep, (interaction, context, { setup }, { ahead }) => {
    const done = setup.exercise?.kind === 'lesson' ? setup.exercise : null;
    const step = done && ahead === '1' ? stepAfter(done) : done;
    return step ? showStep(interaction, context, step, 'in-place') : showMenu(interaction, context);
  }),
];
