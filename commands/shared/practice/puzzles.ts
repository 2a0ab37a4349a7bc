import type { Game } from '../../../src/core/game.js';
import { seededRandom } from '../../../src/core/random.js';
import { onTap, type Option, type Subcommand } from '../../../src/discord/interactions/command.js';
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
import { nearest, shortlist } from '../../../src/records/puzzles.js';
import { UNRATED } from '../../../src/records/rating.js';
import { openHere } from '../find.js';
import type { Moves } from '../move.js';
import { callUp } from '../show.js';
import { playIn } from '../typed-move.js';
import { placementNamed, PRACTICE } from './controls.js';
import { practiceOf } from './open.js';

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
): Promise<Terms<Setup>> {
  const { game } = practice;
  const { rating } = (await records.puzzleRating(game.name, memberId)) ?? UNRATED;
  const unseen = await records.unseen(game.name, memberId, practice.puzzles());
  // The same until one is tried, so that closing a hard puzzle is no way round it.
  const random = seededRandom(Number(BigInt(memberId) % 2n ** 31n) + unseen.length);
  const near = await records.regraded(game.name, shortlist(unseen, rating, random));
  const { id, difficulty } = nearest(near, rating);
  const { setup, theme } = await practice.puzzle(id, pool);
  const ratings = { difficulty: Math.round(difficulty), rating: Math.round(rating) };
  return soloTerms(game, { kind: 'puzzle', id, theme, ...ratings }, setup, memberId);
}

/** Shows the member's open puzzle, or else their next. */
async function showPuzzle(
  interaction: Repliable,
  context: Context,
  practice: Practice,
  at: Placement,
): Promise<void> {
  const terms = await choosePuzzle(context, practice, interaction.user.id);
  const opened = await openHere(interaction, context, practice.game, { terms });
  return callUp(interaction, context, opened.ok ? opened.value : opened.problem, at);
}

/** `answer` is the option in which a move may be typed. */
export function puzzleSubcommand<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
  description: Wording,
  answer: Option,
): Subcommand {
  const { game } = moves;
  return {
    name: 'puzzle',
    description,
    options: [answer],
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
      await showPuzzle(interaction, context, practiceOf(context, game.name), 'below');
      // A move that was typed before the puzzle was seen must not cost rating.
      if (typed !== null) await replyPrivately(interaction, context.t('puzzle.not-played'));
    },
  };
}

export const tapPuzzle = onTap(PRACTICE.puzzle, (tap, context, { game, at }) =>
  context.isDoubleTap(tap)
    ? acknowledge(tap)
    : showPuzzle(tap, context, practiceOf(context, game), placementNamed(at)),
);
