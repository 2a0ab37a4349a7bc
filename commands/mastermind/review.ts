import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Repliable } from '../../src/discord/interactions/replies.js';
import { moverName } from '../../src/discord/messages/format.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import type { Match } from '../../src/match/match.js';
import {
  describeReviewed,
  markAssisted,
  mayReview,
  requireStudied,
  visibilityOf,
} from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { SEND, styleFor } from '../shared/progress.js';
import { onQuota } from '../shared/workers.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { judge } from './coach/judge.js';
import { mastermindReview } from './coach/review-message.js';

const MS_A_ROW = 200;
const BOTS_ROWS = 5;

export async function showReview(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup> | null,
): Promise<void> {
  if (match === null || !(await mayReview(interaction, context, match))) return;
  const visibility = visibilityOf(interaction, match);
  const job = { costMs: (match.moves.length + BOTS_ROWS) * MS_A_ROW, visibility };
  const judged = await onQuota(interaction, context, job, () => judge(context.pool, match));
  if (judged === null) return;
  const isAssisted = await markAssisted(context, [match]);
  const style = await styleFor(interaction, context, visibility);
  const which = await describeReviewed(style.t, context, match);
  const note = isAssisted ? context.t('coach.assisted') : undefined;
  const guessers = match.moves.map((move) => moverName(style.t, match, move));
  await SEND[visibility](interaction, mastermindReview(style, judged, { which, note, guessers }));
}

export const review: Subcommand = {
  name: 'review',
  description: 'command.mastermind.review',
  async run(interaction, context) {
    await showReview(interaction, context, await requireStudied(interaction, context, mastermind));
  },
};

export const tapReview = onMatchTap(mastermind, MASTERMIND_CONTROLS.review, showReview);
