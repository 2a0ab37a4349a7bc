import type { Game } from '../../../src/core/game.js';
import { seededRandom } from '../../../src/core/random.js';
import {
  onTap,
  type Choice,
  type Option,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  acknowledge,
  replyPrivately,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import type { Practice } from '../../../src/discord/practice.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import type { Wording } from '../../../src/i18n/translate.js';
import type { Match, Terms } from '../../../src/match/match.js';
import { slotFor } from '../../../src/match/modes.js';
import { soloTerms } from '../../../src/match/solo.js';
import { nearest, shortlist, type Graded } from '../../../src/records/puzzles.js';
import { UNRATED } from '../../../src/records/rating.js';
import { openHere } from '../find.js';
import type { Moves } from '../move.js';
import { callUp } from '../show.js';
import { playIn } from '../typed-move.js';
import { placementNamed, PRACTICE } from './controls.js';
import { practiceOf, showExercise } from './open.js';

/** The member's running puzzle, wherever they opened it. */
export function openPuzzleOf<Setup>(
  { matches }: Context,
  game: Game<Setup>,
  memberId: string,
): Promise<Match<Setup> | null> {
  return matches.inSlot(game, slotFor({ kind: 'puzzle' }, '', memberId));
}

async function choosePuzzle<Setup>(
  { store: { practice: records }, pool }: Context,
  practice: Practice<Setup>,
  memberId: string,
  wanted: string,
): Promise<Terms<Setup>> {
  const { game } = practice;
  const record = await records.puzzleRating(game.name, memberId);
  const { rating } = record ?? UNRATED;
  const fits = (it: Graded): boolean => wanted === '' || it.theme === wanted;
  const unseen = await records.unseen(game.name, memberId, practice.puzzles());
  const choice = (unseen.some(fits) ? unseen : practice.puzzles()).filter(fits);
  const tries = record ? record.solved + record.missed : 0;
  // The same until one is tried, so that closing a hard puzzle is no way round it.
  const random = seededRandom(Number(BigInt(memberId) % 2n ** 31n) + tries);
  const near = await records.regraded(game.name, shortlist(choice, rating, random));
  const { id, difficulty } = nearest(near, rating);
  const { setup, theme } = await practice.puzzle(id, pool);
  const ratings = { difficulty: Math.round(difficulty), rating: Math.round(rating) };
  const isThemeChosen = wanted !== '';
  return soloTerms(game, { kind: 'puzzle', id, theme, isThemeChosen, ...ratings }, setup, memberId);
}

/** Shows the member's open puzzle, or else their next. One on a chosen `theme` takes its place. */
async function showPuzzle(
  interaction: Repliable,
  context: Context,
  practice: Practice,
  at: Placement,
  theme = '',
): Promise<void> {
  const terms = await choosePuzzle(context, practice, interaction.user.id, theme);
  if (theme !== '')
    return showExercise(interaction, context, { ...terms, game: practice.game }, at);
  const opened = await openHere(interaction, context, practice.game, { terms });
  return callUp(interaction, context, opened.ok ? opened.value : opened.problem, at);
}

/** `answer` is the option in which a move may be typed. */
export function puzzleSubcommand<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
  description: Wording,
  answer: Option,
  themes: readonly Choice<string>[] = [],
): Subcommand {
  const { game } = moves;
  return {
    name: 'puzzle',
    description,
    options:
      themes.length === 0
        ? [answer]
        : [answer, { type: 'string', name: 'theme', description: 'option.theme', choices: themes }],
    moveOption: answer.name,
    answer: 'private',
    doorways: [
      {
        page: 'puzzles',
        label: (t, name) => t('door.puzzle', { game: name }),
        async standing({ t, store }, memberId) {
          const record = await store.practice.puzzleRating(game.name, memberId);
          return record && t('puzzle.rating', { rating: Math.round(record.rating) });
        },
        open: (tap, context) => showPuzzle(tap, context, practiceOf(context, game.name), 'below'),
      },
    ],
    async run(interaction, context) {
      const typed = interaction.options.getString(answer.name);
      const open = await openPuzzleOf(context, game, interaction.user.id);
      if (open && typed !== null) return playIn(interaction, context, moves, open, typed);
      const theme = interaction.options.getString('theme') ?? '';
      await showPuzzle(interaction, context, practiceOf(context, game.name), 'below', theme);
      // A move that was typed before the puzzle was seen must not cost rating.
      if (typed !== null) await replyPrivately(interaction, context.t('puzzle.not-played'));
    },
  };
}

export const tapPuzzle = onTap(PRACTICE.puzzle, (tap, context, { game, theme, at }) =>
  context.isDoubleTap(tap)
    ? acknowledge(tap)
    : showPuzzle(tap, context, practiceOf(context, game), placementNamed(at), theme),
);
