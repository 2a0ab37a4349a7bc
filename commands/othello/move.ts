import type { AutocompleteInteraction } from 'discord.js';
import type { Option, Subcommand } from '../../src/discord/interactions/command.js';
import { MOST_OPTIONS } from '../../src/discord/interactions/control.js';
import { joinList, lines, quote } from '../../src/discord/messages/format.js';
import {
  othello,
  type OthelloProblem,
  type OthelloSetup,
  type OthelloState,
} from '../../src/games/othello/game.js';
import { START, type Position } from '../../src/games/othello/rules.js';
import { formatSquare, keysOf, parseSquare } from '../../src/games/othello/square.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { duelTerms, PLAIN_DUEL } from '../shared/duel/terms.js';
import { findMeant } from '../shared/find.js';
import type { Moves } from '../shared/move.js';
import { playTyped } from '../shared/typed-move.js';
import { moveNames } from './board/controls.js';
import { refuseRelay } from './coach/fair-play.js';
import { refuteMiss } from './practice/verdict.js';
import { OTHELLO_DUEL } from './start.js';

function normalise(typed: string): string {
  const square = parseSquare(typed);
  return square === null ? typed : formatSquare(square);
}

export const OTHELLO_MOVES: Moves<OthelloSetup, OthelloState, OthelloProblem> = {
  game: othello,
  normalise,
  explain: (t, problem, { position }, text) =>
    problem === 'game-over'
      ? t('analysis.no-moves')
      : lines(
          t(`othello.refuse.${problem}`, { text: quote(text) }),
          t('othello.legal-moves', { moves: joinList(t, moveNames(position)) }),
        ),
  annotate: refuteMiss,
  refuseUnfair: refuseRelay,
  plainTerms: (hostId, context) => duelTerms(OTHELLO_DUEL, hostId, context, PLAIN_DUEL),
  firstMoveNote: 'othello.refuse.no-game',
};

export const SQUARE_OPTION: Option = {
  type: 'string',
  name: 'square',
  description: 'command.othello.move.square',
  suggests: true,
};

function suggestMoves(interaction: AutocompleteInteraction, position: Position): Promise<void> {
  const wanted = keysOf(normalise(interaction.options.getFocused()));
  const moves = moveNames(position).filter((name) => name.includes(wanted));
  return interaction.respond(moves.slice(0, MOST_OPTIONS).map((name) => ({ name, value: name })));
}

export function suggestMovesIn(
  interaction: AutocompleteInteraction,
  match: Match<OthelloSetup> | null,
): Promise<void> {
  if (match?.ending !== null) return interaction.respond([]);
  return suggestMoves(interaction, stateOf(othello, match).position);
}

export const move: Subcommand = {
  name: 'move',
  description: 'command.othello.move',
  options: [{ ...SQUARE_OPTION, required: true }],
  moveOption: 'square',
  run: (interaction, context) =>
    playTyped(interaction, context, OTHELLO_MOVES, interaction.options.getString('square', true)),
  async suggest(interaction, context) {
    const [match] = (await findMeant(interaction, context, othello)).running;
    return suggestMoves(interaction, match ? stateOf(othello, match).position : START);
  },
};
