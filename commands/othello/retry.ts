import { onTap, type ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import type { Placement } from '../../src/discord/presenter/presenter.js';
import {
  colourAt,
  othello,
  seatOfColour,
  type OthelloSetup,
} from '../../src/games/othello/game.js';
import { mistakesOf, type Review } from '../../src/games/othello/review.js';
import { packGame, unpackGame } from '../../src/games/othello/reviewed-game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import type { Match } from '../../src/match/match.js';
import type { ModeOf } from '../../src/match/modes.js';
import { mayReview } from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { showExercise } from '../shared/practice/open.js';
import { obtainReview } from './coach/analysis.js';
import { playOn } from './play-on.js';
import { RETRY } from './practice/controls.js';
import { setupBefore } from './practice/mistakes.js';
import { gameOf, sidesOf } from './review.js';

type Wanted = Pick<ModeOf<'retry'>, 'side' | 'step'>;

/** The mistake at a move, among its own side's. */
function wantedAt(review: Review, at: number): Wanted {
  const colour = review.verdicts[at]?.ply.colour ?? 'black';
  const step = mistakesOf(review, colour).findIndex(({ index }) => index === at);
  return { side: seatOfColour(colour), step };
}

async function showRetry(
  interaction: Repliable,
  context: Context,
  source: string,
  choose: (review: Review) => Wanted,
  at: Placement = 'below',
): Promise<void> {
  const game = unpackGame(source);
  const reviewed = await obtainReview(interaction, context, { game, visibility: 'private' });
  if (reviewed === null) return;
  const { side, step } = choose(reviewed.values);
  const mistakes = mistakesOf(reviewed.values, side === null ? null : colourAt(side));
  const mistake = mistakes[step];
  if (mistake === undefined) return replyPrivately(interaction, context.t('retry.none'));

  const { ply, best, index } = mistake;
  const kept = {
    ...game,
    moves: game.moves.slice(0, index),
    played: ply.square,
    better: best.square,
  };
  const setup = await setupBefore(interaction, context, kept);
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
  return showRetry(interaction, context, packGame(gameOf(match)), () => ({ side, step: 0 }));
}

export const retryControls: readonly ControlHandler[] = [
  onMatchTap(othello, RETRY.match, retryMatch),
  onTap(RETRY.moves, (interaction, context, { moves, at }) =>
    showRetry(interaction, context, moves, (review) =>
      at === '' ? { side: null, step: 0 } : wantedAt(review, Number(at)),
    ),
  ),
  onMatchTap(othello, RETRY.step, (interaction, context, { mode }, { ahead }) => {
    if (mode.kind !== 'retry') throw new Error('Only a retry has this button');
    const wanted = { side: mode.side, step: mode.step + Number(ahead) };
    return showRetry(interaction, context, mode.source, () => wanted, 'in-place');
  }),
  onMatchTap(othello, RETRY.playOn, (interaction, context, match) =>
    playOn(
      interaction,
      context,
      gameOf(match),
      sidesOf(match, interaction.user.id)?.[0] ?? 'black',
    ),
  ),
];
