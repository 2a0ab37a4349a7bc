import type { MessageComponentInteraction } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Fields } from '../../src/discord/interactions/control.js';
import { rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import { SEATS } from '../../src/core/game.js';
import { playerName } from '../../src/discord/messages/format.js';
import { colourAt, othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { unpackGame, type ReviewedGame } from '../../src/games/othello/reviewed-game.js';
import { memberAt, stateOf, type Match } from '../../src/match/match.js';
import { describeCause } from '../shared/board/timing.js';
import { mayReview, requireStudied, visibilityOf } from '../shared/coach.js';
import { onMatchTap } from '../shared/find.js';
import { conclude, styleFor } from '../shared/progress.js';
import { OTHELLO_CONTROLS } from './board/controls.js';
import { obtainReview, showReview } from './coach/analysis.js';
import { IMPORT_OPTIONS, reviewImported } from './coach/import.js';
import type { ReviewContext } from './coach/review-messages.js';
import { OPEN_STEPS, STEP, stepMessage } from './coach/steps.js';

export function gameOf(match: Match<OthelloSetup>): ReviewedGame {
  const { position, plies } = stateOf(othello, match);
  const moves = plies.map(({ square }) => square);
  return { start: plies[0]?.before ?? position, moves, opening: moves.length - match.moves.length };
}

/** The people's sides, with the asker's first. Between two others, neither goes first. */
export function sidesOf(match: Match, askerId: string): ReviewContext['sides'] {
  const people = SEATS.filter((seat) => match.seats[seat].kind !== 'computer');
  const own = people.find((seat) => memberAt(match, seat) === askerId);
  if (own === undefined) return people.length === 1 ? people.map(colourAt) : undefined;
  return [own, ...people.filter((seat) => seat !== own)].map(colourAt);
}

async function reviewMatch(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup> | null,
): Promise<void> {
  if (match === null || !(await mayReview(interaction, context, match))) return;
  const visibility = visibilityOf(interaction, match);
  const t = visibility === 'public' ? context.tPublic : context.t;
  await showReview(interaction, context, {
    game: gameOf(match),
    players: { black: playerName(t, match.seats[0]), white: playerName(t, match.seats[1]) },
    sides: sidesOf(match, interaction.user.id),
    cause: match.ending && describeCause(t, match, match.ending),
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
    const subject = { game: unpackGame(fields.moves), visibility: 'private' } as const;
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
    return reviewMatch(interaction, context, await requireStudied(interaction, context, othello));
  },
};

export const reviewControls: readonly ControlHandler[] = [
  onMatchTap(othello, OTHELLO_CONTROLS.review, reviewMatch),
  onTap(OPEN_STEPS, showStep(true)),
  onTap(STEP, showStep(false)),
];
