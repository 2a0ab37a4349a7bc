import type { Box, Size } from '../../render/pen.js';
import { SHOWN } from '../../render/theme.js';
import type { Variant } from './rules.js';

/** Where the parts of one row lie. They are equally tall, and touch. */
export interface RowLayout {
  readonly number: Box;
  readonly pegs: readonly Box[];
  readonly pins: Box;
}

export interface Layout extends Size {
  readonly rows: readonly RowLayout[];
  readonly code: RowLayout;
}

const MARGIN = 6;
const COLUMN_GAP = 6;
const CODE_GAP = 3;
const MAX_CELL = 44;

/** One column is the real board and keeps each place in line, so two must earn their keep. */
const GAIN_FOR_TWO_COLUMNS = 1.15;

/** Pins stand in two rows. */
export const pinColumns = (pegs: number): number => Math.ceil(pegs / 2);

function rowAt(x: number, y: number, cell: number, pegs: number): RowLayout {
  const number = { x, y, width: Math.max(18, Math.round(cell * 0.62)), height: cell };
  const pegAt = (place: number): Box => ({
    ...number,
    x: x + number.width + place * cell,
    width: cell,
  });
  return {
    number,
    pegs: Array.from({ length: pegs }, (_, place) => pegAt(place)),
    pins: { ...pegAt(pegs), width: Math.round(cell * (0.28 + 0.42 * pinColumns(pegs))) },
  };
}

function arrange({ pegs, guesses }: Variant, columns: number, cell: number): Layout {
  const { pins } = rowAt(0, 0, cell, pegs);
  const rowWidth = pins.x + pins.width;
  const perColumn = Math.ceil(guesses / columns);
  const pitch = cell + (columns === 1 ? 1 : Math.floor(cell / 8));
  const width = 2 * MARGIN + columns * rowWidth + (columns - 1) * COLUMN_GAP;
  const codeTop = MARGIN + perColumn * pitch + CODE_GAP;
  return {
    width,
    height: codeTop + cell + MARGIN,
    rows: Array.from({ length: guesses }, (_, row) => {
      const left = MARGIN + Math.floor(row / perColumn) * (rowWidth + COLUMN_GAP);
      return rowAt(left, MARGIN + (row % perColumn) * pitch, cell, pegs);
    }),
    code: rowAt(Math.round((width - rowWidth) / 2), codeTop, cell, pegs),
  };
}

function largestCell(variant: Variant, columns: number): number {
  for (let cell = MAX_CELL; ; cell -= 1) {
    const { width, height } = arrange(variant, columns, cell);
    if (width <= SHOWN.width && height <= SHOWN.height) return cell;
  }
}

const layouts = new Map<string, Layout>();

/** The arrangement that gives the largest pegs inside the box that Discord shows. */
export function layoutOf(variant: Variant): Layout {
  const key = `${variant.pegs} ${variant.guesses}`;
  const known = layouts.get(key);
  if (known) return known;
  const [single, double] = [largestCell(variant, 1), largestCell(variant, 2)];
  const layout =
    double >= single * GAIN_FOR_TWO_COLUMNS
      ? arrange(variant, 2, double)
      : arrange(variant, 1, single);
  layouts.set(key, layout);
  return layout;
}
