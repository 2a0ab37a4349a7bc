import { mix, type Edge } from '../../render/palette.js';
import {
  centreOf,
  fillBox,
  fillCircle,
  inset,
  write,
  type Box,
  type Pen,
  type Point,
} from '../../render/pen.js';
import { THEME, type Hex } from '../../render/theme.js';
import { opposite, type Colour } from './rules.js';

/** What stands on a square. `turned` runs from 0 to 1 as a disc flips over to `colour`. */
export type Piece =
  | { readonly kind: 'none' }
  | { readonly kind: 'disc'; readonly colour: Colour; readonly badge: 'none' | 'flipped' | 'last' }
  | {
      readonly kind: 'numbered';
      readonly colour: Colour;
      readonly number: number;
      readonly isDown: boolean;
      /** It stands where the better move was. */
      readonly isOnBest: boolean;
    }
  | { readonly kind: 'landing'; readonly colour: Colour; readonly size: number }
  | { readonly kind: 'turning'; readonly colour: Colour; readonly turned: number }
  | { readonly kind: 'legal' | 'mark' | 'best'; readonly label: string };

const GRID = mix(THEME.felt, THEME.black, 0.3);
const SHADOW = mix(THEME.felt, THEME.black, 0.45);
const LIT_FELT = mix(THEME.felt, THEME.accent, 0.85);
/** What shows beneath a disc, and makes it look thick. */
const RIM: Record<Colour, Hex> = { black: SHADOW, white: '#b9c2ce' };
/** The accent is too pale to show on a white disc. */
const DOT: Record<Colour, Hex> = { black: THEME.accent, white: '#e08c00' };

const DISC_RADIUS = 0.4;
/** How much smaller a disc is drawn if it has not been played yet. */
const STILL_TO_COME = 0.78;

export const EDGES: readonly Edge[] = [
  [THEME.felt, SHADOW],
  [THEME.felt, GRID],
  [GRID, THEME.backdrop],
  [GRID, THEME.white],
  [SHADOW, THEME.white],
  [SHADOW, THEME.black],
  [THEME.felt, THEME.accent],
  [THEME.felt, LIT_FELT],
  [THEME.felt, THEME.alarm],
  ...(['black', 'white'] as const).flatMap((colour): Edge[] => [
    [THEME[colour], THEME.felt],
    [THEME[colour], LIT_FELT],
    [THEME[colour], RIM[colour]],
    [THEME[colour], DOT[colour]],
    [THEME[colour], THEME.accent],
    [RIM[colour], THEME.felt],
    [RIM[colour], LIT_FELT],
  ]),
];

function paintDisc(pen: Pen, at: Point, radius: number, colour: Colour): void {
  const thickness = radius * 0.05;
  fillCircle(pen, { x: at.x, y: at.y + thickness }, radius, RIM[colour]);
  fillCircle(pen, { x: at.x, y: at.y - thickness }, radius, THEME[colour]);
}

/** A disc is two layers, one of each colour, and both show while it stands on its edge. */
function paintTurningDisc(pen: Pen, at: Point, radius: number, to: Colour, turned: number): void {
  const angle = Math.PI * turned;
  const squeeze = Math.max(0.04, Math.abs(Math.cos(angle)));
  const upper = turned < 0.5 ? opposite(to) : to;
  const depth = radius * 0.24 * Math.sin(angle) * (turned < 0.5 ? -1 : 1);
  const layer = (from: number, colour: Colour): void => {
    for (const x of [from, from + depth]) {
      fillCircle(pen, { x, y: at.y }, radius, THEME[colour], squeeze);
    }
    const left = Math.min(from, from + depth);
    const side = { x: left, y: at.y - radius, width: Math.abs(depth), height: 2 * radius };
    fillBox(pen, side, THEME[colour]);
  };
  layer(at.x - depth, opposite(upper));
  layer(at.x, upper);
}

function paintPiece(pen: Pen, box: Box, piece: Piece): void {
  const at = centreOf(box);
  const radius = box.width * DISC_RADIUS;
  switch (piece.kind) {
    case 'none':
      return;
    case 'disc':
      paintDisc(pen, at, radius, piece.colour);
      if (piece.badge === 'flipped') fillCircle(pen, at, radius * 0.2, DOT[piece.colour]);
      return;
    case 'numbered':
      if (piece.isOnBest) fillBox(pen, inset(box, 2), THEME.accent, 6);
      paintDisc(
        pen,
        at,
        radius * (piece.isDown && !piece.isOnBest ? 1 : STILL_TO_COME),
        piece.colour,
      );
      return write(pen, String(piece.number), at, {
        size: box.width * 0.42,
        colour: THEME[opposite(piece.colour)],
      });
    case 'landing':
      return paintDisc(pen, at, radius * piece.size, piece.colour);
    case 'turning':
      return paintTurningDisc(pen, at, radius, piece.colour, piece.turned);
    case 'legal':
      fillCircle(pen, at, radius, GRID);
      return write(pen, piece.label, at, { size: box.width * 0.39, colour: THEME.white });
    case 'mark':
    case 'best': {
      const best = piece.kind === 'best';
      fillBox(pen, inset(box, 2), best ? THEME.accent : SHADOW, 6);
      const size = box.width * (piece.label.length > 2 ? 0.39 : 0.46);
      return write(pen, piece.label, at, { size, colour: best ? THEME.black : THEME.white });
    }
  }
}

/** `corners` are the radii of the square's own, clockwise from the top left. */
export function paintSquare(pen: Pen, box: Box, piece: Piece, corners = [0, 0, 0, 0]): void {
  const lit = piece.kind === 'landing' || (piece.kind === 'disc' && piece.badge === 'last');
  fillBox(pen, box, GRID, corners);
  fillBox(pen, inset(box, 0.5), lit ? LIT_FELT : THEME.felt, corners);
  paintPiece(pen, box, piece);
}

/** A shape and not a tint, so that it shows to those who cannot tell red from green. */
export function paintFrame(pen: Pen, box: Box): void {
  const { x, y, width, height } = inset(box, 2);
  pen.beginPath();
  pen.roundRect(x, y, width, height, 5);
  pen.strokeStyle = THEME.alarm;
  pen.lineWidth = 3;
  pen.stroke();
}
