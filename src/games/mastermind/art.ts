import type { Edge } from '../../render/palette.js';
import {
  centreOf,
  fillBox,
  fillCircle,
  fillDiamond,
  squareAround,
  write,
  type Box,
  type Pen,
  type Point,
} from '../../render/pen.js';
import { THEME, type Hex } from '../../render/theme.js';
import { pinColumns } from './layout.js';
import type { Peg, Pins } from './rules.js';

/** `ink` is for the peg's letter. */
export const PEG_COLOURS: Readonly<Record<Peg, { readonly face: Hex; readonly ink: Hex }>> = {
  r: { face: '#e23d43', ink: THEME.white },
  g: { face: '#3cc474', ink: THEME.black },
  y: { face: '#ffdd3c', ink: THEME.black },
  b: { face: '#2f74f0', ink: THEME.white },
  w: { face: THEME.white, ink: THEME.black },
  d: { face: THEME.black, ink: THEME.white },
  o: { face: '#ff922e', ink: THEME.black },
  p: { face: '#8b4fe0', ink: THEME.white },
  c: { face: '#52dceb', ink: THEME.black },
  m: { face: '#f76ad0', ink: THEME.black },
};

/** A middle grey, on which black and white pins show equally well. */
export const PLATE = '#8190a3';
const LID = '#5b6a80';
const PEG_RADIUS = 0.44;

export const EDGES: readonly Edge[] = [
  ...Object.values(PEG_COLOURS).flatMap(({ face, ink }): Edge[] => [
    [face, ink],
    [face, THEME.card],
  ]),
  [THEME.card, THEME.backdrop],
  [THEME.card, THEME.muted],
  [THEME.card, THEME.accent],
  [THEME.card, LID],
  [LID, THEME.white],
  [THEME.backdrop, THEME.accent],
  [THEME.black, THEME.accent],
  [PLATE, THEME.black],
  [PLATE, THEME.white],
];

export function paintPeg(pen: Pen, box: Box, peg: Peg, size = 1): void {
  const { face, ink } = PEG_COLOURS[peg];
  const at = centreOf(box);
  const radius = box.width * PEG_RADIUS * size;
  // The dark peg needs a rim, or it would pass for a hole.
  if (peg === 'd') fillCircle(pen, at, radius, PLATE);
  fillCircle(pen, at, peg === 'd' ? radius * 0.91 : radius, face);
  write(pen, peg.toUpperCase(), at, { size: radius * 1.24, colour: ink });
}

export function paintHole(pen: Pen, box: Box, awaited: boolean): void {
  const at = centreOf(box);
  if (awaited) {
    fillCircle(pen, at, box.width * 0.38, THEME.accent);
    fillCircle(pen, at, box.width * 0.38 - 1.5, THEME.backdrop);
  } else {
    fillCircle(pen, at, box.width * 0.17, THEME.backdrop);
  }
}

/** One place of the code. As `turned` runs from 0 to 1, its lid turns over to show the peg. */
export function paintCodePlace(pen: Pen, box: Box, peg: Peg | undefined, turned: number): void {
  const at = centreOf(box);
  pen.translate(0, at.y);
  pen.scale(1, Math.abs(Math.cos(Math.PI * turned)));
  pen.translate(0, -at.y);
  if (peg !== undefined && turned > 0.5) return paintPeg(pen, box, peg);
  fillBox(pen, squareAround(at, box.width * 0.88), LID, box.width * 0.2);
  write(pen, '?', at, { size: box.width * 0.56, colour: THEME.white });
}

/** A black pin is round and a white one a diamond, so that shade is not all that tells them apart. */
export function paintPin(pen: Pen, at: Point, radius: number, pin: keyof Pins): void {
  if (pin === 'black') fillCircle(pen, at, radius, THEME.black);
  else fillDiamond(pen, at, radius * 1.15, THEME.white);
}

/** The middle of each pin's place, in reading order. */
export function pinPlaces(box: Box, pegs: number): Point[] {
  const { x, y } = centreOf(box);
  const pitch = box.height * 0.38;
  const columns = pinColumns(pegs);
  return Array.from({ length: pegs }, (_, place) => ({
    x: x + ((place % columns) - (columns - 1) / 2) * pitch,
    y: y + (Math.floor(place / columns) - 0.5) * pitch,
  }));
}

/** The plate is lit once the row is scored, so that "no pins" differs from "not yet". */
export function paintPins(pen: Pen, box: Box, pegs: number, pins: Pins | null): void {
  const places = pinPlaces(box, pegs);
  if (pins === null) {
    for (const at of places) fillCircle(pen, at, box.height * 0.07, THEME.backdrop);
    return;
  }
  const width = box.height * (0.08 + 0.38 * pinColumns(pegs));
  const plate = squareAround(centreOf(box), box.height * 0.84);
  fillBox(pen, { ...plate, x: centreOf(box).x - width / 2, width }, PLATE, box.height * 0.16);
  // Empty places stay bare, because on a phone a hole passes for a black pin.
  for (const [place, at] of places.slice(0, pins.black + pins.white).entries()) {
    paintPin(pen, at, box.height * 0.15, place < pins.black ? 'black' : 'white');
  }
}
