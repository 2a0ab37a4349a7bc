import { onTap, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  acknowledgeIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import type { Placement } from '../../src/discord/presenter/presenter.js';
import {
  colourAt,
  othello,
  seatOfColour,
  type OthelloSetup,
} from '../../src/games/othello/game.js';
import { mistakesOf } from '../../src/games/othello/review.js';
import { packGame, unpackGame } from '../../src/games/othello/reviewed-game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { atPosition } from '../../src/games/othello/starts.js';
import { stateOf, type Match, type Player, type Terms } from '../../src/match/match.js';
import type { ModeOf } from '../../src/match/modes.js';
import { mayReview } from '../shared/coach.js';
import { computerAt } from '../shared/duel/terms.js';
import { onMatchTap } from '../shared/find.js';
import { showExercise } from '../shared/practice/open.js';
import { idleLimitOf, startMatch } from '../shared/start.js';
import { obtainReview } from './coach/analysis.js';
import { mayConsult } from './coach/fair-play.js';
import { RETRY } from './practice/controls.js';
import { gameOf, sidesOf } from './review.js';

async function showRetry(
  interaction: Repliable,
  context: Context,
  wanted: Pick<ModeOf<'retry'>, 'source' | 'side' | 'step'>,
  at: Placement,
): Promise<void> {
  const { source, side, step } = wanted;
  const game = unpackGame(source);
  const reviewed = await obtainReview(interaction, context, { game, visibility: 'private' });
  if (reviewed === null) return;
  const mistakes = mistakesOf(reviewed.values, side === null ? null : colourAt(side));
  const mistake = mistakes[step];
  if (mistake === undefined) return replyPrivately(interaction, context.t('retry.none'));

  const { ply, best, index } = mistake;
  const search = context.pool.run('othelloSound', { position: ply.before }, { lane: 'live' });
  const sound = await acknowledgeIfSlow(interaction, search);
  // Where the two searches differ, the review's word on these two moves stands.
  const accepted = [...new Set([best.square, ...sound])].filter((square) => square !== ply.square);
  const setup: OthelloSetup = {
    ...atPosition(game.start),
    opening: game.moves.slice(0, index).map(formatSquare),
    answers: [accepted],
  };
  const played = formatSquare(ply.square);
  const mode = { kind: 'retry', source, side, step, steps: mistakes.length, played } as const;
  return showExercise(interaction, context, { game: othello, mode, setup }, at);
}

/** Whoever taps retries their own mistakes, whoever the review was for. */
async function retryMatch(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup>,
): Promise<void> {
  if (!(await mayReview(interaction, context, match))) return;
  const [colour] = sidesOf(match, interaction.user.id) ?? [];
  const side = colour ? seatOfColour(colour) : null;
  return showRetry(
    interaction,
    context,
    { source: packGame(gameOf(match)), side, step: 0 },
    'below',
  );
}

/** An ordinary game against the computer, still in private, from where the retry stopped. */
async function playOn(
  interaction: Repliable,
  context: Context,
  retried: Match<OthelloSetup>,
): Promise<void> {
  const { position, plies } = stateOf(othello, retried);
  if (!(await mayConsult(interaction, context, [position]))) return;
  const { answers: _found, ...start } = retried.setup;
  const setup = { ...start, opening: plies.map(({ square }) => formatSquare(square)) };
  const computer = await computerAt('', othello, interaction.user.id, context);
  const seat = (player: Player): Player => (player.kind === 'computer' ? computer : player);
  const terms: Terms<OthelloSetup> = {
    mode: { kind: 'private-custom' },
    setup,
    seats: [seat(retried.seats[0]), seat(retried.seats[1])],
    hostId: interaction.user.id,
    timeLimit: idleLimitOf(context),
  };
  const where = { venue: 'private', offer: () => null } as const;
  return startMatch(interaction, context, { game: othello, terms: () => terms, ...where });
}

export const retryControls: readonly ControlHandler[] = [
  onMatchTap(othello, RETRY.match, retryMatch),
  onTap(RETRY.moves, (interaction, context, { moves }) =>
    showRetry(interaction, context, { source: moves, side: null, step: 0 }, 'below'),
  ),
  onMatchTap(othello, RETRY.step, (interaction, context, { mode }, { ahead }) => {
    if (mode.kind !== 'retry') throw new Error('Only a retry has this button');
    const step = mode.step + Number(ahead);
    return showRetry(interaction, context, { ...mode, step }, 'in-place');
  }),
  onMatchTap(othello, RETRY.playOn, playOn),
];
