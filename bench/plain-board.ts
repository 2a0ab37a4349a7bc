import { stillScene } from '../src/games/othello/animation.js';
import { paintSquare } from '../src/games/othello/art.js';
import { boxOf, GUTTER, PANEL, PICTURE } from '../src/games/othello/layout.js';
import { pieceOn } from '../src/games/othello/picture.js';
import { countDiscs, type Position } from '../src/games/othello/rules.js';
import { formatSquare, SQUARES } from '../src/games/othello/square.js';
import { centreOf, fillBox, fillCircle, paintPng, write } from '../src/render/pen.js';
import { THEME } from '../src/render/theme.js';

/**
 * The baseline: a full redraw on a new canvas, saved as a default PNG, as most bots do it.
 * It has the size and the artwork of the real board, with a simpler score.
 */
export function drawPlainBoard(position: Position): Buffer {
  const scene = stillScene(position, null);
  const score = countDiscs(position.cells);
  return paintPng(PICTURE, (pen) => {
    for (const square of SQUARES) paintSquare(pen, boxOf(square), pieceOn(scene, square));
    for (const diagonal of SQUARES.filter((square) => square % 9 === 0)) {
      const { x, y } = centreOf(boxOf(diagonal));
      const name = formatSquare(diagonal);
      write(pen, name.charAt(0), { x, y: GUTTER / 2 }, { size: 12, colour: THEME.muted });
      write(pen, name.charAt(1), { x: GUTTER / 2, y }, { size: 12, colour: THEME.muted });
    }
    for (const [index, colour] of (['black', 'white'] as const).entries()) {
      const card = { ...PANEL, y: PANEL.y + index * 204, height: 68 };
      const { x } = centreOf(card);
      fillBox(pen, card, position.turn === colour ? THEME.accent : THEME.raised, 8);
      fillCircle(pen, { x, y: card.y + 22 }, 14, THEME[colour]);
      write(pen, String(score[colour]), { x, y: card.y + 52 }, { size: 22, colour: THEME.white });
    }
  });
}
