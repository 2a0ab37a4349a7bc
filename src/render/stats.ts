import { STRONGEST } from '../core/levels.js';
import { AXIS_LETTERING, linearScale, paintLevel, paintMarker } from './chart.js';
import { mix } from './palette.js';
import { fillBox, fillPolygon, paintPng, strokeLine, write, type Box, type Pen } from './pen.js';
import { SHOWN, THEME, type Hex } from './theme.js';

export interface RatingPoint {
  /** Milliseconds since the epoch. */
  readonly at: number;
  readonly rating: number;
}

export interface Stats {
  readonly ratings: readonly RatingPoint[];
  readonly strengths?: readonly RatingPoint[];
  /** Games by the moves that they took; index 0 is solved in one. */
  readonly spread: readonly number[];
}

const MARGIN = 12;
const MAX_LINE_POINTS = 160;
const BAR_PITCH = 26;

/** What sets one kind of graph apart, in a picture that holds no words. */
interface Measure {
  /** The spacings that its levels may have. */
  readonly steps: readonly number[];
  /** The least room above and below the line. */
  readonly headroom: number;
  readonly most: number;
  readonly suffix: string;
  readonly area: Hex;
  readonly line: Hex;
}

const RATING: Measure = {
  steps: [25, 50, 100, 200, 500, 1000],
  headroom: 15,
  most: Infinity,
  suffix: '',
  area: THEME.felt,
  line: mix(THEME.felt, '#5dffb0', 0.5),
};
const STRENGTH: Measure = {
  steps: [1, 2, 5, 10],
  headroom: 0.5,
  most: STRONGEST,
  suffix: `/${STRONGEST}`,
  area: '#3f7fe0',
  line: '#7db4ff',
};

/** Round ratings, from just under the lowest to just over the highest. */
function ratingLevels(
  points: readonly RatingPoint[],
  { steps, headroom, most }: Measure,
): number[] {
  const lowest = points.reduce((low, { rating }) => Math.min(low, rating), Infinity) - headroom;
  const peak = points.reduce((high, { rating }) => Math.max(high, rating), -Infinity);
  const highest = Math.min(most, peak + headroom);
  const step = steps.find((size) => highest - lowest <= 3 * size) ?? highest - lowest;
  const first = Math.floor(lowest / step);
  const count = Math.ceil(highest / step) - first + 1;
  return Array.from({ length: count }, (_, index) => Math.round((first + index) * step));
}

/** Evenly chosen points, with the first and the last. More would only smear the line. */
function thin(points: readonly RatingPoint[]): RatingPoint[] {
  const every = Math.ceil(points.length / MAX_LINE_POINTS);
  return points.filter((_, index) => index % every === 0 || index === points.length - 1);
}

/** A date in digits, which reads the same in every language. */
const formatDay = (at: number): string => new Date(at).toISOString().slice(0, 10);

function paintRatings(
  pen: Pen,
  box: Box,
  unsorted: readonly RatingPoint[],
  measure: Measure,
): void {
  const points = unsorted.toSorted((one, other) => one.at - other.at);
  const [first, last] = [points[0], points.at(-1)];
  if (first === undefined || last === undefined) throw new RangeError('There is no rating to draw');
  const plot = { x: box.x + 36, y: box.y + 4, width: box.width - 88, height: box.height - 22 };
  const [right, bottom] = [plot.x + plot.width, plot.y + plot.height];
  const levels = ratingLevels(points, measure);
  const xOf = linearScale([first.at, last.at], [plot.x, right]);
  const yOf = linearScale([Math.min(...levels), Math.max(...levels)], [bottom, plot.y]);
  const line = thin(points).map(({ at, rating }) => ({ x: xOf(at), y: yOf(rating) }));
  const end = { x: xOf(last.at), y: yOf(last.rating) };

  const feet = [last, first].map(({ at }) => ({ x: xOf(at), y: bottom }));
  fillPolygon(pen, [...line, ...feet], mix(THEME.backdrop, measure.area, 0.28));
  for (const level of levels) paintLevel(pen, plot, yOf(level), String(level), THEME.card);
  strokeLine(pen, line, measure.line, 2);
  paintMarker(pen, end, 4, THEME.accent);
  const latest = { size: 16, colour: THEME.accent, align: 'left' } as const;
  write(pen, `${Math.round(last.rating)}${measure.suffix}`, { ...end, x: end.x + 9 }, latest);

  const [from, to, y] = [formatDay(first.at), formatDay(last.at), bottom + 13];
  if (from === to) return write(pen, to, { x: plot.x + plot.width / 2, y }, AXIS_LETTERING);
  write(pen, from, { x: plot.x, y }, { ...AXIS_LETTERING, align: 'left' });
  write(pen, to, { x: right, y }, { ...AXIS_LETTERING, align: 'right' });
}

/** The longest bar is lit. */
function barColour(counts: readonly number[], index: number): Hex {
  const count = counts[index];
  if (count === Math.max(1, ...counts)) return THEME.felt;
  return count === 0 ? THEME.card : THEME.raised;
}

function paintSpread(pen: Pen, box: Box, counts: readonly number[]): void {
  const pitch = box.height / counts.length;
  const size = Math.min(14, pitch * 0.78);
  const most = Math.max(1, ...counts);
  const left = box.x + 24;
  for (const [index, count] of counts.entries()) {
    const y = box.y + (index + 0.5) * pitch;
    const shortest = size * (0.9 + 0.65 * String(count).length);
    const width = Math.max(shortest, linearScale([0, most], [size * 1.55, box.width - 24])(count));
    const bar = { x: left, y: y - pitch * 0.43, width, height: pitch * 0.86 };
    fillBox(pen, bar, barColour(counts, index), pitch * 0.16);
    const lettering = { size, colour: THEME.muted, align: 'right' } as const;
    write(pen, String(index + 1), { x: left - 7, y }, lettering);
    const colour = count > 0 ? THEME.white : THEME.muted;
    write(pen, String(count), { x: left + width - size * 0.45, y }, { ...lettering, colour });
  }
}

const band = (y: number, height: number): Box => ({
  x: MARGIN,
  y,
  width: SHOWN.width - 2 * MARGIN,
  height,
});

export function drawRatingGraph(points: readonly RatingPoint[], measure: Measure = RATING): Buffer {
  const height = 220;
  return paintPng({ ...SHOWN, height }, (pen) =>
    paintRatings(pen, band(MARGIN, height - 2 * MARGIN), points, measure),
  );
}

/** A bar for each number of moves. */
export function drawSpread(counts: readonly number[]): Buffer {
  const height = Math.min(SHOWN.height, counts.length * BAR_PITCH + 2 * MARGIN);
  return paintPng({ ...SHOWN, height }, (pen) =>
    paintSpread(pen, band(MARGIN, height - 2 * MARGIN), counts),
  );
}

/** The spread as upright bars, which fit under the rating where rows would be too thin to read. */
function paintColumns(pen: Pen, box: Box, counts: readonly number[]): void {
  const pitch = box.width / counts.length;
  const most = Math.max(1, ...counts);
  const foot = box.y + box.height - 18;
  const heightOf = linearScale([0, most], [3, box.height - 34]);
  for (const [index, count] of counts.entries()) {
    const x = box.x + (index + 0.5) * pitch;
    const height = heightOf(count);
    const bar = { x: x - pitch * 0.42, y: foot - height, width: pitch * 0.84, height };
    fillBox(pen, bar, barColour(counts, index), Math.min(4, height / 2));
    write(pen, String(index + 1), { x, y: foot + 13 }, AXIS_LETTERING);
    const size = Math.min(14, (1.4 * pitch) / String(most).length);
    if (count > 0) write(pen, String(count), { x, y: bar.y - 9 }, { size, colour: THEME.white });
  }
}

/** The rating, the strength and the spread of moves, or those that exist. With none it is null. */
export function drawStats({ ratings, strengths = [], spread }: Stats): Buffer | null {
  const graphs = [
    { points: ratings, measure: RATING },
    { points: strengths, measure: STRENGTH },
  ].filter(({ points }) => points.length > 0);
  const hasSpread = spread.some((count) => count > 0);
  const [first, second] = graphs;
  if (first === undefined) return hasSpread ? drawSpread(spread) : null;
  if (second === undefined && !hasSpread) return drawRatingGraph(first.points, first.measure);

  const pitch = SHOWN.height / (graphs.length + Number(hasSpread));
  const boxAt = (place: number): Box => band(place * pitch + MARGIN / 2, pitch - MARGIN);
  return paintPng(SHOWN, (pen) => {
    for (const [place, { points, measure }] of graphs.entries()) {
      paintRatings(pen, boxAt(place), points, measure);
      fillBox(pen, { x: 0, y: (place + 1) * pitch, width: SHOWN.width, height: 2 }, THEME.card);
    }
    if (hasSpread) paintColumns(pen, boxAt(graphs.length), spread);
  });
}
