import { fillBox, fillCircle, fillDiamond, paintPng, type Pen, type Point } from './pen.js';
import { THEME } from './theme.js';

const SIDE = 256;

/** A disc caught as it flips, with both of its colours showing. */
function paintFlip(pen: Pen, at: Point, radius: number): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(Math.PI / 6);
  const depth = radius * 0.2;
  fillCircle(pen, { x: -depth, y: 0 }, radius, THEME.white, 0.68);
  fillBox(pen, { x: -depth, y: -radius, width: 2 * depth, height: 2 * radius }, THEME.white);
  fillCircle(pen, { x: depth, y: 0 }, radius, THEME.black, 0.68);
  pen.restore();
}

/** A square mark that keeps clear of its corners, so that it also serves as a round avatar. */
export function drawLogo(): Buffer {
  return paintPng({ width: SIDE, height: SIDE }, (pen) => {
    fillBox(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, THEME.felt);
    const [left, right, top, bottom, radius] = [85, 171, 85, 171, 37];
    fillCircle(pen, { x: left, y: top }, radius, THEME.black);
    paintFlip(pen, { x: right, y: top }, radius + 1);
    fillCircle(pen, { x: right, y: bottom }, radius, THEME.white);
    fillDiamond(pen, { x: left, y: bottom }, radius + 3, THEME.accent);
  });
}
