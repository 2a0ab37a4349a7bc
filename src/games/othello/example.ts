import { unwrap } from '../../core/result.js';
import type { Example } from '../../render/help.js';
import { centreOf, fillCircle, fillPolygon, type Pen, type Point } from '../../render/pen.js';
import { THEME } from '../../render/theme.js';
import { flippingScenes, stillScene } from './animation.js';
import { paintSquare } from './art.js';
import { pieceOn } from './picture.js';
import { play, positionOf, type Cell } from './rules.js';
import { SQUARES } from './square.js';

const CELL = 37;
const LEFT = 16;

/** A trapped line, on the first squares of the fourth row. */
const LINE: readonly Cell[] = ['black', 'white', 'white', null];
const LINE_START = 24;

function paintArrowDown(pen: Pen, { x, y }: Point): void {
  const corners = [
    { x: x - 9, y: y - 5 },
    { x: x + 9, y: y - 5 },
    { x, y: y + 6 },
  ];
  fillPolygon(pen, corners, THEME.muted);
}

/** One line of the board before a move, as its discs flip, and after. */
function paint(pen: Pen): void {
  const cells = SQUARES.map((square) => LINE[square - LINE_START] ?? null);
  const before = positionOf(cells, 'black');
  const ply = unwrap(play(before, LINE_START + LINE.indexOf(null)));
  const scenes = [stillScene(before, null), ...flippingScenes(ply, 1), stillScene(ply.after, ply)];

  for (const [step, scene] of scenes.entries()) {
    const y = 32.5 + step * 99;
    for (const index of LINE.keys()) {
      const box = { x: LEFT + index * CELL, y, width: CELL, height: CELL };
      const [start = 0, end = 0] = [0, LINE.length - 1].map((edge) => (edge === index ? 8 : 0));
      const piece = pieceOn(scene, LINE_START + index);
      const corners = [start, end, end, start];
      paintSquare(pen, box, piece.kind === 'legal' ? { kind: 'none' } : piece, corners);
      if (piece.kind !== 'legal') continue;
      fillCircle(pen, centreOf(box), 14, THEME.accent);
      fillCircle(pen, centreOf(box), 11.5, THEME.felt);
    }
    if (step > 0) paintArrowDown(pen, { x: LEFT + (LINE.length * CELL) / 2, y: y - 31 });
  }
}

export const OTHELLO_EXAMPLE: Example = { width: 179, paint };
