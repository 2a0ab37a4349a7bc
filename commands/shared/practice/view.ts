// An exercise's board. It is the game's ordinary one, with a task in place of the players.

import {
  ButtonStyle,
  type APIButtonComponentWithCustomId as Button,
  type APIEmbed,
} from 'discord.js';
import { button, buttonRows } from '../../../src/discord/interactions/control.js';
import { doorButton } from '../../../src/discord/interactions/door.js';
import { lines, relativeTime } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS, type Outgoing } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import {
  lessonOn,
  stepAfter,
  type LessonStep,
  type Practice,
} from '../../../src/discord/practice.js';
import type { BoardView } from '../../../src/discord/presenter/view.js';
import { say, type Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { isExercise, type Mode, type ModeOf } from '../../../src/match/modes.js';
import { isSolved, wasTried } from '../../../src/match/solo.js';
import { repetitionAfter } from '../../../src/records/repetition.js';
import { formatSigned } from '../../../src/render/chart.js';
import { againButton, lessonButton, lessonsButton, nextButton, PRACTICE } from './controls.js';

export function exerciseTitle(t: Translate, practice: Practice, mode: Mode): string {
  if (mode.kind === 'retry') return t('retry.title', { step: mode.step + 1, steps: mode.steps });
  if (mode.kind === 'mistake') return t('train.title', mode);
  if (mode.kind === 'drill') return t('drill.title');
  const lesson = mode.kind === 'lesson' ? lessonOn(practice, mode.topic) : undefined;
  if (mode.kind !== 'lesson' || lesson === undefined) return say(t, practice.puzzleTitle);
  return t('learn.title', {
    number: practice.lessons.indexOf(lesson) + 1,
    topic: say(t, lesson.name),
    step: mode.step + 1,
    steps: lesson.steps,
  });
}

/** What follows a verdict: where the member now stands, and the ways on. */
type Sequel = Readonly<{ note: string | null; buttons: Button[] }>;

/** A puzzle's theme and difficulty come only now, since they would have given it away. */
function afterPuzzle(
  t: Translate,
  practice: Practice,
  match: Match,
  mode: ModeOf<'puzzle'>,
): Sequel {
  const { game } = match;
  const rated = match.ending?.puzzleRating;
  const rating = Math.round(rated?.after ?? mode.rating);
  const change = rated ? ` (${formatSigned(rating - Math.round(rated.before))})` : '';
  const theme = mode.isThemeChosen ? mode.theme : '';
  const next = nextButton(t, PRACTICE.puzzle.id({ game, theme, at: 'in-place' }));
  const lesson = wasTried(match) ? lessonOn(practice, mode.theme) : undefined;
  const note = lines(
    `**${t('puzzle.rating', { rating })}**${change}`,
    lesson && `-# ${t('puzzle.about', { ...mode, theme: say(t, lesson.name) })}`,
  );
  return { note, buttons: lesson ? [next, lessonButton(t, game, lesson)] : [next] };
}

function afterLesson(t: Translate, practice: Practice, match: Match, done: LessonStep): Sequel {
  const { game } = match;
  const idOf = (step: LessonStep): string => PRACTICE.lesson.id({ game, ...step, at: 'in-place' });
  const menu = lessonsButton(t, game);
  if (!isSolved(match)) return { note: null, buttons: [againButton(t, idOf(done)), menu] };
  const next = stepAfter(practice, done);
  if (next === null) {
    const id = PRACTICE.puzzle.id({ game, theme: '', at: 'below' });
    const puzzles = button(say(t, practice.puzzleTitle), id, ButtonStyle.Primary);
    return { note: t('learn.last-done'), buttons: [puzzles, menu] };
  }
  const begins = next.step === 0 ? lessonOn(practice, next.topic) : undefined;
  const note = begins ? t('learn.done', { topic: say(t, begins.name) }) : null;
  return { note, buttons: [nextButton(t, idOf(next)), menu] };
}

function afterMistake(t: Translate, match: Match, { streak, due }: ModeOf<'mistake'>): Sequel {
  const next = repetitionAfter(streak, isSolved(match), match.ending?.at ?? 0);
  const fate = next ? t('train.comes-back', { time: relativeTime(next.dueAt) }) : t('train.learnt');
  if (due === 1 && wasTried(match))
    return { note: lines(fate, t('train.done')), buttons: [doorButton(t, 'puzzles')] };
  const id = PRACTICE.train.id({ game: match.game, at: 'in-place' });
  return { note: fate, buttons: [nextButton(t, id)] };
}

function sequelOf(t: Translate, practice: Practice, match: Match): Sequel {
  const { mode } = match;
  if (mode.kind === 'puzzle') return afterPuzzle(t, practice, match, mode);
  if (mode.kind === 'lesson') return afterLesson(t, practice, match, mode);
  if (mode.kind === 'mistake') return afterMistake(t, match, mode);
  const isLast = mode.kind === 'retry' && isSolved(match) && mode.step + 1 === mode.steps;
  return { note: isLast ? t('retry.done') : null, buttons: [] };
}

function describeTask<Setup, State>(
  t: Translate,
  practice: Practice<Setup, State>,
  match: Match<Setup>,
  state: State,
): string | null {
  const { mode, ending } = match;
  if (ending !== null) return null;
  return lines(mode.kind === 'puzzle' && t('puzzle.rating', mode), practice.task(t, match, state));
}

/** The game's view, with its exercises shown as such. */
export function withPractice<Setup, State>(
  view: BoardView<Setup, State>,
  practice: Practice<Setup, State>,
): BoardView<Setup, State> {
  function verdictOf(
    t: Translate,
    match: Match<Setup>,
    state: State,
    note: string | null,
  ): APIEmbed {
    if (!wasTried(match)) return { title: t('practice.left'), color: EMBED_COLOURS.notice };
    return {
      title: isSolved(match) ? `${t('practice.solved')} ✅` : `${t('practice.missed')} ❌`,
      color: isSolved(match) ? practice.colour : EMBED_COLOURS.notice,
      description: lines(practice.verdict(t, match, state), note),
    };
  }

  function exerciseMessage(match: Match<Setup>, state: State, style: Style): Outgoing {
    const { t } = style;
    const words = [describeTask(t, practice, match, state), practice.position(style, match, state)];
    const description = lines(...words.filter(Boolean));
    const board = {
      title: exerciseTitle(t, practice, match.mode),
      color: practice.colour,
      ...(description !== '' && { description }),
    };
    if (match.ending === null) {
      const { embeds = [], ...rest } = view.message(match, state, style);
      return { ...rest, embeds: [board, ...embeds.slice(1)] };
    }
    const { note, buttons } = sequelOf(t, practice, match);
    return {
      embeds: [board, verdictOf(t, match, state, note)],
      components: buttonRows([...buttons, ...(practice.buttons?.(t, match, state) ?? [])]),
    };
  }

  return {
    ...view,
    message: (match, state, style) =>
      isExercise(match) ? exerciseMessage(match, state, style) : view.message(match, state, style),
    text: (match, state, t) =>
      lines(
        isExercise(match) && describeTask(t, practice, match, state),
        view.text(match, state, t),
      ),
    // A verdict comes with no animation, whose late frames would overwrite the next exercise.
    lead: (match, state) => (isExercise(match) && match.ending ? [] : view.lead(match, state)),
  };
}
