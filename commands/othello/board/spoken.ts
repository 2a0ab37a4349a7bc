import { joinList, lines } from '../../../src/discord/messages/format.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { countDiscs, type Ply } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { moveNames } from './controls.js';
import { listSquares } from './frames.js';

// The board in sentences, for a screen reader.

/** The last move, and against the computer all since the member's own, which it answers at once. */
function unheard({ moves, seats }: Match, { plies }: OthelloState): readonly Ply[] {
  const own = moves.findLastIndex(({ seat }) => seats[seat].kind !== 'computer');
  return plies.slice(-Math.max(1, moves.length - Math.max(0, own)));
}

export function describeAloud(t: Translate, match: Match, state: OthelloState): string {
  const { position } = state;
  const moves = match.ending === null && !isComputerToMove(match) ? moveNames(position) : [];
  return lines(
    ...unheard(match, state).map(({ colour, square, lines: flipped }) =>
      t('othello.spoken.move', {
        colour: t(`othello.${colour}`),
        square: formatSquare(square),
        squares: listSquares(t, flipped.flat()),
      }),
    ),
    t('othello.spoken.score', countDiscs(position.cells)),
    moves.length > 0 && t('othello.legal-moves', { moves: joinList(t, moves) }),
  );
}
