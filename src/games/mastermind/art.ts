import { mix, type Edge } from '../../render/palette.js';
import {
  centreOf,
  fillBox,
  fillCircle,
  fillPolygon,
  inset,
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
const PLATE = '#8190a3';
const PLATE_HOLE = mix(PLATE, THEME.card, 0.35);
const PEG_RADIUS = 0.43;

export const EDGES: readonly Edge[] = [
  ...Object.values(PEG_COLOURS).flatMap(({ face, ink }): Edge[] => [
    [face, ink],
    [face, THEME.card],
  ]),
  [THEME.card, THEME.backdrop],
  [THEME.card, THEME.muted],
  [THEME.card, THEME.accent],
  [THEME.card, THEME.raised],
  [THEME.raised, THEME.white],
  [THEME.backdrop, THEME.accent],
  [THEME.black, THEME.accent],
  [PLATE, THEME.black],
  [PLATE, THEME.white],
  [PLATE, PLATE_HOLE],
];

export function paintPeg(pen: Pen, box: Box, peg: Peg, size = 1): void {
  const { face, ink } = PEG_COLOURS[peg];
  const at = centreOf(box);
  const radius = box.height * PEG_RADIUS * size;
  // The dark peg needs a rim, or it would pass for a hole.
  if (peg === 'd') fillCircle(pen, at, radius, PLATE);
  fillCircle(pen, at, peg === 'd' ? radius * 0.91 : radius, face);
  write(pen, peg.toUpperCase(), at, { size: radius * 1.24, colour: ink });
}

export function paintHole(pen: Pen, box: Box, awaited: boolean): void {
  const at = centreOf(box);
  if (awaited) {
    fillCircle(pen, at, box.height * 0.36, THEME.accent);
    fillCircle(pen, at, box.height * 0.36 - 1.5, THEME.backdrop);
  } else {
    fillCircle(pen, at, box.height * 0.17, THEME.backdrop);
  }
}

/** The lid over one peg of the code. `lifted` runs from 0 to 1 as it slides up out of sight. */
export function paintLid(pen: Pen, box: Box, lifted: number): void {
  const lid = inset({ ...box, y: box.y - lifted * box.height }, box.height * 0.05);
  fillBox(pen, lid, THEME.raised, box.height * 0.18);
  write(pen, '?', centreOf(lid), { size: box.height * 0.56, colour: THEME.white });
}

/** A black pin is round and a white one a diamond, so that shade is not all that tells them apart. */
export function paintPin(pen: Pen, at: Point, radius: number, pin: keyof Pins): void {
  if (pin === 'black') return fillCircle(pen, at, radius, THEME.black);
  const reach = radius * 1.17;
  const corners = [
    { x: at.x, y: at.y - reach },
    { x: at.x + reach, y: at.y },
    { x: at.x, y: at.y + reach },
    { x: at.x - reach, y: at.y },
  ];
  fillPolygon(pen, corners, THEME.white);
}

/** The middle of each pin's place, in reading order. */
export function pinPlaces(box: Box, pegs: number): Point[] {
  const { x, y } = centreOf(box);
  const pitch = box.height * 0.4;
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
  const width = box.height * (0.08 + 0.4 * pinColumns(pegs));
  const plate = squareAround(centreOf(box), box.height * 0.88);
  fillBox(pen, { ...plate, x: centreOf(box).x - width / 2, width }, PLATE, box.height * 0.16);
  for (const [place, at] of places.entries()) {
    if (place >= pins.black + pins.white) fillCircle(pen, at, box.height * 0.05, PLATE_HOLE);
    else paintPin(pen, at, box.height * 0.165, place < pins.black ? 'black' : 'white');
  }
}
