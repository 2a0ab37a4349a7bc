import type { Edge } from '../../render/palette.js';
import {
  centreOf,
  fillBox,
  fillCircle,
  fillDiamond,
  inset,
  squareAround,
  write,
  type Box,
  type Pen,
  type Point,
} from '../../render/pen.js';
import { THEME, type Hex } from '../../render/theme.js';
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
  [PLATE, THEME.backdrop],
];

/** A peg's outline: a circle, drawn out sideways where its row is low. */
function outline(box: Box, size = 1): Box {
  const side = Math.min(box.width, box.height);
  const height = side * 0.88 * size;
  const width = box.height < box.width * 0.9 ? box.width * 0.88 * size : height;
  const { x, y } = centreOf(box);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

const fillPill = (pen: Pen, box: Box, colour: Hex): void =>
  fillBox(pen, box, colour, box.height / 2);

/** Low rows give more of their height to letters, to keep them legible. */
export const letterSize = (height: number): number => Math.min(height * 0.9, 8 + height * 0.4);

export function paintPeg(pen: Pen, box: Box, peg: Peg, size = 1): void {
  const { face, ink } = PEG_COLOURS[peg];
  const shape = outline(box, size);
  // The dark peg needs a rim, or it would pass for a hole.
  if (peg === 'd') fillPill(pen, shape, PLATE);
  fillPill(pen, peg === 'd' ? inset(shape, 1.25) : shape, face);
  write(pen, peg.toUpperCase(), centreOf(box), { size: letterSize(shape.height), colour: ink });
}

export function paintHole(pen: Pen, box: Box, awaited: boolean): void {
  if (!awaited) return fillCircle(pen, centreOf(box), box.height * 0.17, THEME.backdrop);
  const ring = outline(box, 0.9);
  fillPill(pen, ring, THEME.accent);
  fillPill(pen, inset(ring, 1.5), THEME.backdrop);
}

/** One place of the code. As `turned` runs from 0 to 1, its lid turns over to show the peg. */
export function paintCodePlace(pen: Pen, box: Box, peg: Peg | undefined, turned: number): void {
  const at = centreOf(box);
  pen.translate(0, at.y);
  pen.scale(1, Math.abs(Math.cos(Math.PI * turned)));
  pen.translate(0, -at.y);
  if (peg !== undefined && turned > 0.5) return paintPeg(pen, box, peg);
  const lid = outline(box);
  fillBox(pen, lid, LID, lid.height * 0.22);
  write(pen, '?', at, { size: letterSize(lid.height), colour: THEME.white });
}

/** A black pin is round and a white one a diamond, so that shade is not all that tells them apart. */
export function paintPin(pen: Pen, at: Point, radius: number, pin: keyof Pins): void {
  if (pin === 'black') fillCircle(pen, at, radius, THEME.black);
  else fillDiamond(pen, at, radius * 1.15, THEME.white);
}

/** The pins in the order that they are shown, black first. */
export const pinsInOrder = ({ black, white }: Pins): (keyof Pins)[] =>
  Array.from({ length: black + white }, (_, place) => (place < black ? 'black' : 'white'));

/** A plate with its pins in two rows, for where a line of them has no room. */
export function paintPins(pen: Pen, box: Box, pegs: number, pins: Pins): void {
  const { x, y } = centreOf(box);
  const pitch = box.height * 0.38;
  const columns = Math.ceil(pegs / 2);
  const width = box.height * 0.08 + pitch * columns;
  const plate = squareAround({ x, y }, box.height * 0.84);
  fillBox(pen, { ...plate, x: x - width / 2, width }, PLATE, box.height * 0.16);
  for (const [place, pin] of pinsInOrder(pins).entries()) {
    const at = {
      x: x + ((place % columns) - (columns - 1) / 2) * pitch,
      y: y + (Math.floor(place / columns) - 0.5) * pitch,
    };
    paintPin(pen, at, box.height * 0.15, pin);
  }
}
