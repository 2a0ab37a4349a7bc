import {
  AXIS_LETTERING,
  formatSigned,
  linearScale,
  paintLevel,
  paintMarker,
} from '../../render/chart.js';
import { mix } from '../../render/palette.js';
import {
  fillBox,
  fillPolygon,
  paintPng,
  strokeLine,
  write,
  type Box,
  type Pen,
  type Point,
} from '../../render/pen.js';
import { SHOWN, THEME, type Hex } from '../../render/theme.js';

export interface EvaluationGraph {
  /** One for each position, in discs from Black's view. The axis counts them from 0. */
  readonly points: readonly { readonly value: number; readonly exact: boolean }[];
  /** The indexes of points to mark as costly. */
  readonly highlights: readonly number[];
  readonly cursor?: number | undefined;
}

const SIZE = { width: SHOWN.width, height: 220 };
const PLOT: Box = { x: 40, y: 14, width: 346, height: 180 };
const MIDDLE = PLOT.y + PLOT.height / 2;
const REACHES = [8, 16, 32, 48, 64];

const ESTIMATE_GROUND = mix(THEME.felt, THEME.backdrop, 0.45);

/** Fills between the curve and the middle: black where Black leads, and white where White does. */
function paintLead(pen: Pen, curve: readonly Point[]): void {
  const ends = [curve.at(-1), curve[0]].map((end) => ({ x: end?.x ?? 0, y: MIDDLE }));
  const halves: [number, Hex][] = [
    [PLOT.y, THEME.black],
    [MIDDLE, THEME.white],
  ];
  for (const [top, colour] of halves) {
    pen.save();
    pen.beginPath();
    pen.rect(PLOT.x, top, PLOT.width, PLOT.height / 2);
    pen.clip();
    fillPolygon(pen, [...curve, ...ends], colour);
    pen.restore();
  }
}

/** Black's lead is up. The exact stretch has a brighter ground and a line along its curve. */
export function drawEvaluationGraph({ points, highlights, cursor }: EvaluationGraph): Buffer {
  const farthest = Math.max(0, ...points.map(({ value }) => Math.abs(value)));
  const reach = REACHES.find((discs) => discs >= farthest) ?? Math.ceil(farthest);
  const xOf = linearScale([0, Math.max(1, points.length - 1)], [PLOT.x, PLOT.x + PLOT.width]);
  const yOf = linearScale([-reach, reach], [PLOT.y + PLOT.height - 6, PLOT.y + 6]);
  const curve = points.map(({ value }, index) => ({ x: xOf(index), y: yOf(value) }));
  const exactSteps = curve
    .map((_, index) => curve.slice(index, index + 2))
    .filter((_, index) => points[index]?.exact && points[index + 1]?.exact);

  return paintPng(SIZE, (pen) => {
    pen.save();
    fillBox(pen, PLOT, ESTIMATE_GROUND, 6);
    pen.clip();
    for (const step of exactSteps) {
      const [left = 0, right = 0] = step.map(({ x }) => Math.round(x));
      fillBox(pen, { ...PLOT, x: left, width: right - left }, THEME.felt);
    }
    pen.restore();
    for (const level of [-reach, -reach / 2, 0, reach / 2, reach]) {
      const colour = mix(THEME.felt, THEME.backdrop, 0.25);
      paintLevel(pen, PLOT, yOf(level), formatSigned(level), colour);
    }
    paintLead(pen, curve);
    for (const step of exactSteps) strokeLine(pen, step, THEME.accent, 2);

    for (let move = 0; move < points.length; move += points.length > 20 ? 10 : 2) {
      write(pen, String(move), { x: xOf(move), y: PLOT.y + PLOT.height + 13 }, AXIS_LETTERING);
    }
    const current = curve[cursor ?? -1];
    if (current) {
      fillBox(pen, { ...PLOT, x: current.x - 1, width: 2 }, THEME.accent);
      paintMarker(pen, current, 6, THEME.accent);
    }
    for (const [index, at] of curve.entries()) {
      if (highlights.includes(index)) paintMarker(pen, at, index === cursor ? 3 : 4.5, THEME.alarm);
    }
  });
}
