import { formatSigned } from '../../render/chart.js';
import { createPalette } from '../../render/palette.js';
import { centreOf, toPixels, write } from '../../render/pen.js';
import { encodePng } from '../../render/png.js';
import { THEME } from '../../render/theme.js';
import { createTileSet, type Mosaic, type Placed } from '../../render/tiles.js';
import { EDGES, paintFrame, paintSquare, type Piece } from './art.js';
import { CORNERS } from './features.js';
import { boxOf, CELL, GUTTER, PICTURE } from './layout.js';
import { countDiscs, type Colour } from './rules.js';
import type { Mark, Scene } from './scene.js';
import { PANEL_EDGES, scorePanel } from './score-panel.js';
import { formatSquare, SQUARES, type Square } from './square.js';

/** Just past upright, so that a still shows which colour is coming. */
const HALF_TURNED = 0.64;
const CORNER_RADIUS = 8;

const palette = createPalette([...EDGES, ...PANEL_EDGES, [THEME.backdrop, THEME.muted]]);
const place = createTileSet(palette);

const EMPTY: Piece = { kind: 'none' };
const DISCS: Readonly<Record<Colour, Piece>> = {
  black: { kind: 'disc', colour: 'black', badge: 'none' },
  white: { kind: 'disc', colour: 'white', badge: 'none' },
};
/** Square by square. Most squares hold one of these, and making their keys was most of a mosaic's cost. */
const plainTiles = new Map<Piece, Placed[]>(
  [EMPTY, DISCS.black, DISCS.white].map((it) => [it, []]),
);

function labelOf({ square, value }: Mark): string {
  return value === undefined ? formatSquare(square) : formatSigned(value);
}

export function pieceOn(scene: Scene, square: Square): Piece {
  const colour = scene.cells[square];
  const step = scene.line?.findIndex((move) => move.square === square) ?? -1;
  const mover = scene.line?.[step]?.colour;
  const mark = scene.marks.find((candidate) => candidate.square === square);
  if (mover) {
    const state = { isDown: !!colour, isOnBest: mark?.best === true };
    return { kind: 'numbered', colour: colour ?? mover, number: step + 1, ...state };
  }
  if (colour) {
    if (scene.turning.includes(square)) return { kind: 'turning', colour, turned: HALF_TURNED };
    if (scene.last === square) return { kind: 'disc', colour, badge: 'last' };
    return scene.flipped.includes(square)
      ? { kind: 'disc', colour, badge: 'flipped' }
      : DISCS[colour];
  }
  if (mark) return { kind: mark.best ? 'best' : 'mark', label: labelOf(mark) };
  if (scene.legal.includes(square)) return { kind: 'legal', label: formatSquare(square) };
  return EMPTY;
}

function placePiece(square: Square, piece: Piece, isFramed: boolean): Placed {
  const key = `${CORNERS.indexOf(square)} ${isFramed} ${Object.values(piece).join(' ')}`;
  return place(key, boxOf(square), (pen, box) => {
    const radii = CORNERS.map((corner) => (corner === square ? CORNER_RADIUS : 0));
    paintSquare(pen, box, piece, radii);
    if (isFramed) paintFrame(pen, box);
  });
}

function squareTile(square: Square, piece: Piece, isFramed = false): Placed {
  const kept = isFramed ? undefined : plainTiles.get(piece);
  if (kept === undefined) return placePiece(square, piece, isFramed);
  return (kept[square] ??= placePiece(square, piece, false));
}

function coordinates(): Placed[] {
  const lettering = { size: 12, colour: THEME.muted };
  return [
    place('columns', { x: GUTTER, y: 0, width: 8 * CELL, height: GUTTER }, (pen, box) => {
      for (const [column, letter] of 'abcdefgh'.split('').entries()) {
        write(pen, letter, { x: (column + 0.5) * CELL, y: centreOf(box).y - 0.5 }, lettering);
      }
    }),
    place('rows', { x: 0, y: GUTTER, width: GUTTER, height: 8 * CELL }, (pen, box) => {
      for (let row = 0; row < 8; row += 1) {
        write(pen, String(row + 1), { x: centreOf(box).x, y: (row + 0.5) * CELL }, lettering);
      }
    }),
  ];
}

/** `moving` holds pieces in mid-motion, which take the place of the scene's own. */
export function boardMosaic(scene: Scene, moving?: ReadonlyMap<Square, Piece>): Mosaic {
  return {
    width: toPixels(PICTURE.width),
    height: toPixels(PICTURE.height),
    palette,
    tiles: [
      ...coordinates(),
      ...SQUARES.map((square) =>
        squareTile(
          square,
          moving?.get(square) ?? pieceOn(scene, square),
          scene.framed?.includes(square),
        ),
      ),
      ...scorePanel(place, countDiscs(scene.cells), scene.turn),
    ],
  };
}

/** The scene as a PNG. */
export function drawBoard(scene: Scene): Buffer {
  return encodePng(boardMosaic(scene));
}
