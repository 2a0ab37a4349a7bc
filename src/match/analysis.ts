// An analysis board's moves are those on the board. Its mode holds the line that they lie on.

import type { Match } from './match.js';
import type { Mode } from './modes.js';

/** The moves on the board, and those ahead. A move off the line takes the place of the rest. */
export function lineOf({ mode, moves }: Match): readonly string[] {
  const made = moves.map(({ text }) => text);
  const line = mode.kind === 'analysis' ? mode.line : [];
  return made.every((text, index) => text === line[index]) ? line : made;
}

/** The mode with which moves can be taken back, and still lie ahead. */
export const keepingLine = (match: Match): Mode =>
  match.mode.kind === 'analysis' ? { ...match.mode, line: lineOf(match) } : match.mode;

/** The game that the board was opened on. */
export const playedIn = ({ mode }: Match): readonly string[] =>
  mode.kind === 'analysis' ? mode.played : [];

/** How many of the moves on the board are that game's own. */
export function sharedWithGame(match: Match): number {
  const leftAt = match.moves.findIndex(({ text }, index) => text !== playedIn(match)[index]);
  return leftAt < 0 ? match.moves.length : leftAt;
}
