import type { AutocompleteInteraction } from 'discord.js';
import { OTHELLO_MOVE } from '../shared/board/controls.js';
import { moveNames } from './board/controls.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { chosenValue, MOST_OPTIONS } from '../../src/discord/interactions/control.js';
import { joinList, lines, quote } from '../../src/discord/messages/format.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { othello, type OthelloProblem, type OthelloSetup } from '../../src/games/othello/game.js';
import { START, type Position } from '../../src/games/othello/rules.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import type { Translate } from '../../src/i18n/translate.js';
import { move as makeMove } from '../../src/match/lifecycle.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { findGameFor, placeOf, requireMatch } from '../shared/find.js';
import { refuseObstacle } from '../shared/refusals.js';
import { placementFor, showTurn } from '../shared/show.js';
import { PLAIN_GAME, termsFor } from './terms.js';

/** A square's plain name, or else the text as typed, for the refusal to quote. */
function normalise(typed: string): string {
  const square = parseSquare(typed);
  return square === null ? typed : formatSquare(square);
}

function explain(t: Translate, problem: OthelloProblem, text: string, position: Position): string {
  return lines(
    problem !== 'game-over' && t(`othello.refuse.${problem}`, { text: quote(text) }),
    t('othello.legal-moves', { moves: joinList(t, moveNames(position)) }),
  );
}

/** `version` is the one on the control that was tapped. A typed move meets the true position. */
export async function playMove(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup>,
  { typed, version }: { readonly typed: string; readonly version?: number },
): Promise<void> {
  const attempt = { text: normalise(typed), by: interaction.user.id, version };
  const moved = await context.matches.change(match, (it, now) =>
    makeMove(othello, it, attempt, now),
  );
  if (moved.ok) {
    return showTurn(interaction, context, moved.value, {
      at: placementFor(interaction),
      motion: 'move',
    });
  }
  const { cause, match: current } = moved.problem;
  if (typeof cause === 'string') return refuseObstacle(interaction, context, current, cause);
  const { position } = stateOf(othello, current);
  return replyPrivately(interaction, explain(context.t, cause.illegal, attempt.text, position));
}

async function startWithMove(
  interaction: Repliable,
  context: Context,
  typed: string,
): Promise<void> {
  const { t, matches } = context;
  const text = normalise(typed);
  const played = othello.play(othello.start({ opening: [] }), text);
  if (!played.ok) {
    const reason = explain(t, played.problem, text, START);
    return replyPrivately(interaction, lines(t('othello.refuse.no-game'), reason));
  }
  const terms = await termsFor(interaction.user.id, context, PLAIN_GAME);
  const opened = await matches.open(othello, {
    place: placeOf(interaction),
    terms,
    firstMove: text,
  });
  if (!opened.ok) return playMove(interaction, context, opened.problem, { typed });
  return showTurn(interaction, context, opened.value, { at: 'below', motion: 'move' });
}

export function suggestMoves(
  interaction: AutocompleteInteraction,
  position: Position,
): Promise<void> {
  const typed = normalise(interaction.options.getFocused()).normalize('NFKC').toLowerCase();
  const wanted = typed.replace(/[^\p{L}\p{N}]/gu, '');
  const moves = moveNames(position).filter((name) => name.includes(wanted));
  return interaction.respond(moves.slice(0, MOST_OPTIONS).map((name) => ({ name, value: name })));
}

export const move: Subcommand = {
  name: 'move',
  description: 'command.othello.move',
  options: [
    {
      type: 'string',
      name: 'square',
      description: 'command.othello.move.square',
      required: true,
      suggests: true,
    },
  ],
  async run(interaction, context) {
    const typed = interaction.options.getString('square', true);
    const match = await findGameFor(interaction, context, othello);
    if (match === null) return startWithMove(interaction, context, typed);
    return playMove(interaction, context, match, { typed });
  },
  async suggest(interaction, context) {
    const match = await findGameFor(interaction, context, othello);
    return suggestMoves(interaction, match ? stateOf(othello, match).position : START);
  },
};

export const tapMove = onTap(OTHELLO_MOVE, async (interaction, context, fields) => {
  const match = await requireMatch(interaction, context, othello, fields.match);
  if (match === null) return;
  const typed = chosenValue(interaction) ?? fields.square;
  await playMove(interaction, context, match, { typed, version: Number(fields.version) });
});
