import type { Box, Size } from '../../render/pen.js';
import { SHOWN } from '../../render/theme.js';
import { columnOf, rowOf, type Square } from './square.js';

export const CELL = 34;

/** The room for coordinates above and to the left of the board. */
export const GUTTER = 20;

const MARGIN = SHOWN.height - GUTTER - 8 * CELL;

export const PANEL: Box = { x: GUTTER + 8 * CELL + MARGIN, y: GUTTER, width: 52, height: 8 * CELL };

/** The panel is kept narrow because a phone shrinks the picture to fit its width. */
export const PICTURE: Size = { width: PANEL.x + PANEL.width + MARGIN, height: SHOWN.height };

export function boxOf(square: Square): Box {
  const [x, y] = [GUTTER + columnOf(square) * CELL, GUTTER + rowOf(square) * CELL];
  return { x, y, width: CELL, height: CELL };
}
