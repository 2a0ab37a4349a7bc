import { ButtonStyle } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  button,
  chosenValue,
  select,
  type Fields,
} from '../../../src/discord/interactions/control.js';
import type { Doorway } from '../../../src/discord/interactions/door.js';
import {
  acknowledge,
  replyPrivately,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import { row } from '../../../src/discord/messages/message.js';
import { fit } from '../../../src/discord/messages/style.js';
import { lessonOn, type Lesson } from '../../../src/discord/practice.js';
import { say, type Wording } from '../../../src/i18n/translate.js';
import { styleFor } from '../progress.js';
import { placementNamed, PRACTICE } from './controls.js';
import { practiceOf, showExercise } from './open.js';

async function showMenu(interaction: Repliable, context: Context, game: string): Promise<void> {
  const { t, store, mention } = context;
  const { lessons, lessonsTitle, colour } = practiceOf(context, game);
  const progress = await store.practice.progress(game, interaction.user.id);
  const stepsDone = ({ topic }: Lesson): number => progress.get(topic) ?? 0;
  const nameOf = (it: Lesson): string => `${lessons.indexOf(it) + 1}. ${say(t, it.name)}`;
  const markOf = (it: Lesson): string =>
    stepsDone(it) >= it.steps ? ' ✅' : stepsDone(it) > 0 ? ` (${stepsDone(it)}/${it.steps})` : '';
  const idOf = (topic: string): string =>
    PRACTICE.lesson.id({ game, topic, step: '', at: 'in-place' });

  const next = nextLesson(lessons, progress);
  const description = lines(
    next ? t('learn.intro') : t('learn.all-done', { puzzle: mention(`${game} puzzle`) }),
    '',
    ...lessons.map((it) => nameOf(it) + markOf(it)),
  );
  const label = t(progress.size > 0 ? 'learn.button.continue' : 'learn.button.begin');
  const options = lessons.map((it) => ({ label: nameOf(it), value: it.topic }));
  const menu = {
    embeds: [{ title: say(t, lessonsTitle), description, color: colour }],
    components: [
      ...(next ? [row(button(label, idOf(next.topic), ButtonStyle.Primary))] : []),
      row(select(idOf(''), t('learn.choose'), options)),
    ],
  };
  await replyPrivately(interaction, fit(await styleFor(interaction, context, 'private'), menu));
}

/** The first that is not done. */
function nextLesson(
  lessons: readonly Lesson[],
  progress: ReadonlyMap<string, number>,
): Lesson | undefined {
  return lessons.find(({ topic, steps }) => (progress.get(topic) ?? 0) < steps);
}

/** With no `topic`, it is the member's next lesson. With no such lesson, it is the menu. */
async function showLesson(
  interaction: Repliable,
  context: Context,
  { game, topic, step, at }: Fields<'game' | 'topic' | 'step' | 'at'>,
): Promise<void> {
  const practice = practiceOf(context, game);
  const progress = await context.store.practice.progress(game, interaction.user.id);
  const lesson = topic ? lessonOn(practice, topic) : nextLesson(practice.lessons, progress);
  if (lesson === undefined) return showMenu(interaction, context, game);
  const wanted = Number(step || (progress.get(lesson.topic) ?? 0));
  // A lesson that is done starts over.
  const mode = {
    kind: 'lesson',
    topic: lesson.topic,
    step: wanted < lesson.steps ? wanted : 0,
  } as const;
  const exercise = { game: practice.game, mode, setup: practice.lesson(mode) };
  return showExercise(interaction, context, exercise, placementNamed(at));
}

export function learnSubcommand({ name: game }: Game, description: Wording): Subcommand {
  const doorway: Doorway = {
    page: 'learn',
    label: (t, name) => t('door.lesson', { game: name }),
    async standing(context, memberId) {
      const { t, store } = context;
      const progress = await store.practice.progress(game, memberId);
      const next = nextLesson(practiceOf(context, game).lessons, progress);
      return next ? t('door.next-lesson', { topic: say(t, next.name) }) : null;
    },
    open: (tap, context) => showLesson(tap, context, { game, topic: '', step: '', at: 'below' }),
  };
  return {
    name: 'learn',
    description,
    answer: 'private',
    doorways: [doorway],
    run: (interaction, context) => showMenu(interaction, context, game),
  };
}

export const lessonControls: readonly ControlHandler[] = [
  onTap(PRACTICE.lessons, (tap, context, { game }) => showMenu(tap, context, game)),
  onTap(PRACTICE.lesson, (tap, context, fields) =>
    context.isDoubleTap(tap)
      ? acknowledge(tap)
      : showLesson(tap, context, { ...fields, topic: chosenValue(tap) ?? fields.topic }),
  ),
];
