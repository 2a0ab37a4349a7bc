import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Repliable } from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import type { RowReview } from '../../src/games/mastermind/review.js';
import { stateOf, type Match } from '../../src/match/match.js';
import {
  describeReviewed,
  markAssisted,
  mayReview,
  requireReviewed,
  visibilityOf,
} from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { SEND, styleFor } from '../shared/progress.js';
import { onShare } from '../shared/workers.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { mastermindReview } from './coach/advice.js';

const MS_A_ROW = 200;

async function showReview(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup> | null,
): Promise<void> {
  if (match === null || !(await mayReview(interaction, context, match))) return;
  const { variant, rows } = stateOf(mastermind, match);
  const visibility = visibilityOf(interaction, match);
  const job = { costMs: rows.length * MS_A_ROW, visibility };
  const judged = await onShare(interaction, context, job, async () => {
    const done: RowReview[] = [];
    for (const index of rows.keys()) {
      const input = { variant, rows, index };
      done.push(await context.pool.run('mastermindReviewRow', input, { lane: 'analysis' }));
    }
    return done;
  });
  if (judged === null) return;
  await markAssisted(context, [match]);
  const style = await styleFor(interaction, context, visibility);
  const which = await describeReviewed(style.t, context, match);
  const note = match.ending === null ? context.t('coach.assisted') : undefined;
  await SEND[visibility](interaction, mastermindReview(style, judged, { which, note }));
}

export const review: Subcommand = {
  name: 'review',
  description: 'command.mastermind.review',
  async run(interaction, context) {
    await showReview(interaction, context, await requireReviewed(interaction, context, mastermind));
  },
};

export const tapReview = onMatchTap(mastermind, MASTERMIND_CONTROLS.review, showReview);
