import { fillBox, fillCircle, write, type Box, type Pen, type Point } from './pen.js';
import { THEME, type Hex } from './theme.js';

/** Turns a value into a position. */
export type Scale = (value: number) => number;

export const AXIS_LETTERING = { size: 12, colour: THEME.muted } as const;

/** A domain of a single value lands in the middle of the range. */
export function linearScale(
  [low, high]: readonly [number, number],
  [from, to]: readonly [number, number],
): Scale {
  return (value) => from + (to - from) * (high === low ? 0.5 : (value - low) / (high - low));
}

/** A whole number with its sign, and a true minus that is as wide as the plus. */
export function formatSigned(value: number): string {
  const whole = Math.round(value);
  return whole < 0 ? `−${-whole}` : `${whole > 0 ? '+' : ''}${Math.abs(whole)}`;
}

/** A line across the plot at height `y`, with its label to the left. */
export function paintLevel(pen: Pen, plot: Box, y: number, label: string, colour: Hex): void {
  fillBox(pen, { x: plot.x, y: Math.round(y) - 0.5, width: plot.width, height: 1 }, colour);
  write(pen, label, { x: plot.x - 6, y }, { ...AXIS_LETTERING, align: 'right' });
}

/** A dot with a dark ring, which sets it off from whatever lies beneath. */
export function paintMarker(pen: Pen, at: Point, radius: number, colour: Hex): void {
  fillCircle(pen, at, radius + 1.5, THEME.backdrop);
  fillCircle(pen, at, radius, colour);
}
