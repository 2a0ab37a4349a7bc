import { MASTERMIND_REVIEW } from '../../src/discord/boards/controls.js';
import { mastermindReview } from '../../src/discord/coach/mastermind-advice.js';
import { SEND, sheetFor } from '../../src/discord/coach/sheet.js';
import { onTap, type Subcommand } from '../../src/discord/command.js';
import type { Context } from '../../src/discord/context.js';
import type { Request } from '../../src/discord/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import type { RowReview } from '../../src/games/mastermind/review.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { mayReview, recordHint, requireReviewed, visibilityOf } from '../shared/coach.js';
import { requireMatch } from '../shared/find.js';
import { onShare } from '../shared/workers.js';

const MS_A_ROW = 200;

async function showReview(
  interaction: Request,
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
  const isLive = match.ending === null;
  if (judged === null || (isLive && !(await recordHint(interaction, context, match)))) return;
  const sheet = await sheetFor(interaction, context, visibility);
  const note = isLive ? context.t('coach.assisted') : undefined;
  await SEND[visibility](interaction, mastermindReview(sheet, judged, note));
}

export const review: Subcommand = {
  name: 'review',
  description: 'command.mastermind.review',
  async run(interaction, context) {
    await showReview(interaction, context, await requireReviewed(interaction, context, mastermind));
  },
};

export const tapReview = onTap(MASTERMIND_REVIEW, async (interaction, context, fields) => {
  const match = await requireMatch(interaction, context, mastermind, fields.match);
  await showReview(interaction, context, match);
});
