import { onTap, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  acknowledgeIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import type { Placement } from '../../src/discord/presenter/presenter.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import type { RetryExercise } from '../../src/games/othello/practice/exercise.js';
import { mistakesOf } from '../../src/games/othello/review.js';
import { packGame, unpackGame } from '../../src/games/othello/reviewed-game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { atPosition } from '../../src/games/othello/starts.js';
import { stateOf, type Match, type Player } from '../../src/match/match.js';
import { mayReview } from '../shared/coach.js';
import { computerAt } from '../shared/duel/terms.js';
import { onMatchTap } from '../shared/find.js';
import { idleLimitOf } from '../shared/start.js';
import { obtainReview } from './coach/analysis.js';
import { mayConsult } from './coach/fair-play.js';
import { PRACTICE } from './practice/controls.js';
import { practiceTerms, showPractice } from './practice/open.js';
import { gameOf, sidesOf } from './review.js';

async function showRetry(
  interaction: Repliable,
  context: Context,
  wanted: Pick<RetryExercise, 'game' | 'side' | 'step'>,
  at: Placement,
): Promise<void> {
  const game = unpackGame(wanted.game);
  const reviewed = await obtainReview(interaction, context, { game, visibility: 'private' });
  if (reviewed === null) return;
  const mistakes = mistakesOf(reviewed.values, wanted.side);
  const mistake = mistakes[wanted.step];
  if (mistake === undefined) return replyPrivately(interaction, context.t('retry.none'));

  const { ply, best, index } = mistake;
  const search = context.pool.run('othelloSound', { position: ply.before }, { lane: 'live' });
  const sound = await acknowledgeIfSlow(interaction, search);
  // Where the two searches differ, the review's word on these two moves stands.
  const accepted = [...new Set([best.square, ...sound])].filter((square) => square !== ply.square);
  const { side, step } = wanted;
  const setup: OthelloSetup = {
    ...atPosition(game.start),
    opening: game.moves.slice(0, index).map(formatSquare),
    exercise: {
      kind: 'retry',
      game: wanted.game,
      side,
      step,
      steps: mistakes.length,
      played: ply.square,
      answers: [accepted],
    },
  };
  return showPractice(interaction, context, practiceTerms(interaction, 'retry', setup), at);
}

/** Whoever taps retries their own mistakes, whoever the review was for. */
async function retryMatch(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup>,
): Promise<void> {
  if (!(await mayReview(interaction, context, match))) return;
  const side = sidesOf(match, interaction.user.id)?.[0] ?? null;
  return showRetry(interaction, context, { game: packGame(gameOf(match)), side, step: 0 }, 'below');
}

/** An ordinary game against the computer, still in private, from where the retry stopped. */
async function playOn(
  interaction: Repliable,
  context: Context,
  retried: Match<OthelloSetup>,
): Promise<void> {
  const { position, plies } = stateOf(othello, retried);
  if (!(await mayConsult(interaction, context, [position]))) return;
  const { exercise: _done, ...start } = retried.setup;
  const setup = { ...start, opening: plies.map(({ square }) => formatSquare(square)) };
  const computer = await computerAt('', othello, interaction.user.id, context);
  const seat = (player: Player): Player => (player.kind === 'computer' ? computer : player);
  const terms = {
    ...practiceTerms(interaction, 'retry', setup),
    seats: [seat(retried.seats[0]), seat(retried.seats[1])] as const,
    timeLimit: idleLimitOf(context),
  };
  return showPractice(interaction, context, terms, 'below');
}

export const retryControls: readonly ControlHandler[] = [
  onMatchTap(othello, PRACTICE.retryMatch, retryMatch),
  onTap(PRACTICE.retryMoves, (interaction, context, { moves }) =>
    showRetry(interaction, context, { game: moves, side: null, step: 0 }, 'below'),
  ),
  onMatchTap(othello, PRACTICE.retryStep, (interaction, context, { setup }, { ahead }) => {
    const { exercise } = setup;
    if (exercise?.kind !== 'retry') throw new Error('Only a retry has this button');
    const step = exercise.step + Number(ahead);
    return showRetry(interaction, context, { ...exercise, step }, 'in-place');
  }),
  onMatchTap(othello, PRACTICE.playOn, playOn),
];
