import type { Box, Size } from '../../render/pen.js';
import { SHOWN } from '../../render/theme.js';
import type { Variant } from './rules.js';

/** A row's card: a stretch before the pegs, a box for each peg, and a stretch after them. */
export interface RowLayout {
  /** In a guess's row this holds its number, and `after` its pins. */
  readonly before: Box;
  readonly pegs: readonly Box[];
  readonly after: Box;
}

export interface Layout extends Size {
  readonly rows: readonly RowLayout[];
  readonly code: RowLayout;
}

const MARGIN = 6;
const COLUMN_GAP = 6;
const MAX_CELL = 44;

/** One column is the real board and keeps each place in line, so two must earn their keep. */
const GAIN_FOR_TWO_COLUMNS = 1.15;

/** Pins stand in two rows. */
export const pinColumns = (pegs: number): number => Math.ceil(pegs / 2);

function arrange({ pegs, guesses }: Variant, columns: number, cell: number): Layout {
  // Two columns run out of width first, which leaves height for larger pins and more air.
  const height = columns === 1 ? cell : Math.round(cell * 1.16);
  const gap = columns === 1 ? 1 : Math.round(cell / 9);
  const numberWidth = Math.max(17, Math.round(cell * 0.58));
  const pinsWidth = Math.round(height * (0.22 + 0.39 * pinColumns(pegs)));
  const rowWidth = numberWidth + pegs * cell + pinsWidth;
  const width = 2 * MARGIN + columns * rowWidth + (columns - 1) * COLUMN_GAP;

  const rowAt = (x: number, y: number, before: number, after: number): RowLayout => {
    const pegAt = (place: number): Box => ({
      x: x + before + place * cell,
      y,
      width: cell,
      height,
    });
    return {
      before: { x, y, width: before, height },
      pegs: Array.from({ length: pegs }, (_, place) => pegAt(place)),
      after: { ...pegAt(pegs), width: after },
    };
  };

  const perColumn = Math.ceil(guesses / columns);
  const codeTop = MARGIN + perColumn * (height + gap) + gap + 2;
  const codeEnd = (width - 2 * MARGIN - pegs * cell) / 2;
  return {
    width,
    height: codeTop + height + MARGIN,
    rows: Array.from({ length: guesses }, (_, row) => {
      const left = MARGIN + Math.floor(row / perColumn) * (rowWidth + COLUMN_GAP);
      return rowAt(left, MARGIN + (row % perColumn) * (height + gap), numberWidth, pinsWidth);
    }),
    code:
      columns === 1
        ? rowAt(MARGIN, codeTop, numberWidth, pinsWidth)
        : rowAt(MARGIN, codeTop, codeEnd, codeEnd),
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
