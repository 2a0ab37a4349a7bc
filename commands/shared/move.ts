import { InteractionType, type MessageComponentInteraction } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import type { ControlHandler } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { chosenValue } from '../../src/discord/interactions/control.js';
import {
  acknowledge,
  acknowledgeIfSlow,
  rewrite,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import type { PlainKey, Translate } from '../../src/i18n/translate.js';
import type { Refused } from '../../src/match/change.js';
import { timeOfSending } from '../../src/match/clocks.js';
import { checkTurn, move, type Obstacle } from '../../src/match/lifecycle.js';
import { stateOf, type Match, type Terms } from '../../src/match/match.js';
import { isPrivate } from '../../src/match/modes.js';
import { controlsOf } from './board/controls.js';
import { onMatchTap } from './find.js';
import { refuseAbout, refuseObstacle } from './refusals.js';
import { placementFor, showTurn } from './show.js';

/** How one game takes its moves from members. */
export interface Moves<Setup, State, Problem> {
  readonly game: Game<Setup, State, Problem>;
  /** The move as it is saved, or else the text as typed, for the refusal to quote. */
  normalise(typed: string, setup: Setup): string;
  /** A saved move as its game shows it, where that differs. */
  format?(move: string, setup: Setup): string;
  explain(t: Translate, problem: Problem, state: State, text: string): string;
  /** Starts work on a note to save with the move, or gives null if it needs none. */
  annotate?(context: Context, match: Match<Setup>, text: string): Promise<unknown> | null;
  /** Refuses, and gives true, if a move that the rules allow would be unfair to others. */
  refuseUnfair?(
    interaction: Repliable,
    context: Context,
    match: Match<Setup>,
    text: string,
  ): Promise<boolean>;
  /** In place of `refuseObstacle`, where the game has something better to say. */
  readonly refuse?: typeof refuseObstacle;
  /** For the game that a typed move starts when none is running. */
  plainTerms(hostId: string, context: Context): Promise<Terms<Setup>> | Terms<Setup>;
  /** Heads the refusal of such a move. */
  readonly firstMoveNote?: PlainKey;
}

/** `version` is the one on the control that was tapped. A typed move meets the true position. */
interface Typed {
  readonly typed: string;
  readonly version?: number;
}

export function refuseMove<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  { cause, match }: Refused<Setup, Obstacle | { readonly illegal: Problem }>,
  text: string,
): Promise<void> {
  const { game, refuse = refuseObstacle } = moves;
  if (typeof cause === 'string') return refuse(interaction, context, match, cause);
  const reason = moves.explain(context.t, cause.illegal, stateOf(game, match), text);
  return refuseAbout(interaction, context, match, reason);
}

/** Saves a move and gives the match. Otherwise refuses and gives null. */
export async function saveMove<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  match: Match<Setup>,
  { typed, version }: Typed,
): Promise<Match<Setup> | null> {
  const { game } = moves;
  // Until our downtime has been given back, there is no telling what the move should cost.
  const sentAt = context.presence.isUnbroken()
    ? timeOfSending(interaction.createdTimestamp, context.now())
    : undefined;
  const plain = {
    text: moves.normalise(typed, match.setup),
    by: interaction.user.id,
    version,
    sentAt,
  };
  const isInTurn = checkTurn(match, plain).ok;
  if (isInTurn && (await moves.refuseUnfair?.(interaction, context, match, plain.text)))
    return null;
  const noting = isInTurn && moves.annotate?.(context, match, plain.text);
  // A note is true only of the position that it was made for.
  const attempt = noting
    ? { ...plain, version: match.version, note: await acknowledgeIfSlow(interaction, noting) }
    : plain;
  const moved = await context.matches.change(match, (it, now) => move(game, it, attempt, now));
  if (moved.ok) return moved.value;
  await refuseMove(interaction, context, moves, moved.problem, attempt.text);
  return null;
}

export async function playMove<Setup, State, Problem>(
  interaction: Repliable,
  context: Context,
  moves: Moves<Setup, State, Problem>,
  match: Match<Setup>,
  typed: Typed,
  at = placementFor(interaction),
): Promise<void> {
  const saved = await saveMove(interaction, context, moves, match, typed);
  if (saved !== null) await showTurn(interaction, context, saved, { at, motion: 'move' });
}

/** Handles a move's button, or a menu of moves. */
export function onMoveTap<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
): ControlHandler {
  const { game } = moves;
  const handler = onMatchTap(game, controlsOf(game).move, (interaction, context, match, fields) =>
    playMove(interaction, context, moves, match, {
      typed: chosenValue(interaction) ?? fields.move,
      version: Number(fields.version),
    }),
  );
  return { ...handler, carriesMove: () => true };
}

/** Brings the board back into view. A hint that was typed may be far from it, and leaves a link. */
async function closeHint(
  tap: MessageComponentInteraction,
  { presenter, t }: Context,
  match: Match,
  played: string,
): Promise<void> {
  if (tap.message.interactionMetadata?.type === InteractionType.MessageComponent) {
    await acknowledge(tap);
    return tap.deleteReply();
  }
  const link = !isPrivate(match) && (await presenter.link(match));
  return rewrite(tap, lines(t('board.played', { move: played }), link));
}

/** Handles a move that is played from a hint. */
export function onHintMoveTap<Setup, State, Problem>(
  moves: Moves<Setup, State, Problem>,
): ControlHandler {
  const { game } = moves;
  const { hintMove } = controlsOf(game);
  const handler = onMatchTap(game, hintMove, async (tap, context, match, fields) => {
    const typed = chosenValue(tap) ?? fields.move;
    const version = Number(fields.version);
    const saved = await saveMove(tap, context, moves, match, { typed, version });
    if (saved === null) return;
    await context.presenter.followAfter(tap, saved, 'move', () =>
      closeHint(tap, context, saved, moves.format?.(typed, saved.setup) ?? typed),
    );
    context.opponent.wake(saved);
  });
  return { ...handler, carriesMove: () => true };
}
