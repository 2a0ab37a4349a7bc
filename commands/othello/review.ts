import type { MessageComponentInteraction } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Fields } from '../../src/discord/interactions/control.js';
import { rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import { playerName } from '../../src/discord/messages/format.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { unpackMoves } from '../../src/games/othello/transcript/packed.js';
import type { Match } from '../../src/match/match.js';
import { mayReview, requireReviewed, visibilityOf } from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { conclude, styleFor } from '../shared/progress.js';
import { OTHELLO_CONTROLS } from './board/controls.js';
import { obtainReview, showReview } from './coach/analysis.js';
import { IMPORT_OPTIONS, reviewImported } from './coach/import.js';
import { OPEN_STEPS, STEP, stepMessage } from './coach/review-messages.js';
import { squaresOf } from './record.js';

async function reviewMatch(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup> | null,
): Promise<void> {
  if (match === null || !(await mayReview(interaction, context, match))) return;
  const visibility = visibilityOf(interaction, match);
  const t = visibility === 'public' ? context.tPublic : context.t;
  await showReview(interaction, context, {
    moves: squaresOf(match),
    players: { black: playerName(t, match.seats[0]), white: playerName(t, match.seats[1]) },
    opening: match.setup.opening.length,
    visibility,
    match,
  });
}

/** Stepping opens a private message, and stays in it from then on. */
const showStep =
  (opens: boolean) =>
  async (
    interaction: MessageComponentInteraction,
    context: Context,
    fields: Fields<'moves' | 'at'>,
  ): Promise<void> => {
    const subject = { moves: unpackMoves(fields.moves), visibility: 'private' } as const;
    const reviewed = await obtainReview(interaction, context, subject);
    if (reviewed === null) return;
    const style = await styleFor(interaction, context, 'private');
    const message = stepMessage(style, reviewed.values, Number(fields.at));
    await (opens ? conclude(interaction, 'private', message) : rewrite(interaction, message));
  };

export const review: Subcommand = {
  name: 'review',
  description: 'command.othello.review',
  options: IMPORT_OPTIONS,
  async run(interaction, context) {
    const isImport = IMPORT_OPTIONS.some(({ name }) => interaction.options.get(name) !== null);
    if (isImport) return reviewImported(interaction, context);
    return reviewMatch(interaction, context, await requireReviewed(interaction, context, othello));
  },
};

export const reviewControls: readonly ControlHandler[] = [
  onMatchTap(othello, OTHELLO_CONTROLS.review, reviewMatch),
  onTap(OPEN_STEPS, showStep(true)),
  onTap(STEP, showStep(false)),
];
