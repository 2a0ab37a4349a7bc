// Squares as buttons, each about where its square is on the board.

import { ButtonStyle } from 'discord.js';
import {
  button,
  BUTTONS_IN_A_ROW,
  defineControl,
  MOST_OPTIONS,
  MOST_ROWS,
  select,
  spread,
} from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import { columnOf, formatSquare, rowOf, type Square } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';

const GAP = defineControl('othello-gap', 'row', 'column');

/** The last row is left for tools. */
const MOST_SQUARE_ROWS = MOST_ROWS - 1;
/** It may wrap on a phone, which is still better than a menu's two taps. */
const CROWDED_ROW = BUTTONS_IN_A_ROW + 1;

export interface Layout {
  readonly leastRows: number;
  /** Greyed buttons hold the others in place. A screen reader would have to read them all. */
  readonly hasGaps: boolean;
}

/** Three rows hold most positions' moves, so that a board seldom changes height. */
export const GRID: Layout = { leastRows: 3, hasGaps: true };
export const COMPACT: Layout = { leastRows: 1, hasGaps: false };

/** Deals squares into `count` bands of the board's lines, at most `room` to each, keeping their order. */
function intoBands(
  squares: readonly Square[],
  lineOf: (square: Square) => number,
  count: number,
  room: number,
): Square[][] {
  const bands = Array.from({ length: count }, (): Square[] => []);
  let band = 0;
  for (const [dealt, square] of squares
    .toSorted((a, b) => lineOf(a) - lineOf(b) || a - b)
    .entries()) {
    const own = Math.floor(((lineOf(square) + 0.5) * count) / 8);
    const firstFree = bands[band]?.length === room ? band + 1 : band;
    const lastThatFits = count - Math.ceil((squares.length - dealt) / room);
    band = Math.min(Math.max(own, firstFree), lastThatFits);
    bands[band]?.push(square);
  }
  return bands;
}

function menusOf(t: Translate, squares: readonly Square[], idOf: (name: string) => string): Row[] {
  return spread(squares.map(formatSquare).sort(), MOST_OPTIONS).map((names, place) => {
    const range = t('othello.choose', { first: names[0] ?? '', last: names.at(-1) ?? '' });
    const options = names.map((name) => ({ label: name, value: name }));
    return row(select(idOf(`m${place}`), range, options));
  });
}

/** At most four rows. With too many squares for buttons they are menus, so read `chosenValue` first. */
export function squareRows(
  t: Translate,
  squares: readonly Square[],
  idOf: (name: string) => string,
  { leastRows, hasGaps }: Layout = GRID,
): Row[] {
  const width = Math.max(BUTTONS_IN_A_ROW, Math.ceil(squares.length / MOST_SQUARE_ROWS));
  if (width > CROWDED_ROW) return menusOf(t, squares, idOf);
  const height = Math.max(leastRows, Math.ceil(squares.length / width));
  return intoBands(squares, rowOf, height, width).flatMap((band, down) => {
    const places = intoBands(band, columnOf, Math.max(BUTTONS_IN_A_ROW, band.length), 1);
    const buttons = places.flatMap(([square], across) => {
      if (square === undefined) {
        const gap = button('·', GAP.id({ row: down, column: across }));
        return hasGaps ? { ...gap, disabled: true } : [];
      }
      const name = formatSquare(square);
      return button(name, idOf(name), ButtonStyle.Success);
    });
    return buttons.length > 0 ? row(...buttons) : [];
  });
}
