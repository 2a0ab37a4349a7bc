import type { Box, Size } from '../../render/pen.js';
import { SHOWN } from '../../render/theme.js';
import type { Variant } from './rules.js';

/** A row's card, from left to right. */
export interface RowLayout {
  readonly number: Box;
  readonly pegs: readonly Box[];
  readonly pins: readonly Box[];
}

export interface Layout extends Size {
  readonly rows: readonly RowLayout[];
  /** Where a guess has its pins, the code has the count of guesses. */
  readonly code: Omit<RowLayout, 'pins'> & { readonly count: Box };
}

const MARGIN = 4;
const NUMBER_WIDTH = 22;
const CODE_GAP = 4;

/** Each step needs tiles of its own, so the rows do not shrink at every guess. */
const ROW_STEPS = [6, 8, 10, 12];

/** A phone fits a picture to its width, so a narrow one is shown larger. */
function widthsFor(pegs: number): { peg: number; pin: number } {
  if (pegs === 3) return { peg: 42, pin: 38 };
  if (pegs === 4) return { peg: 38, pin: 26 };
  return pegs === 5 ? { peg: 32, pin: 22 } : { peg: 28, pin: 19 };
}

const layouts = new Map<string, Layout>();

/**
 * Most games end within six guesses, so the board starts with six large rows and makes room for
 * more as they are needed. Its size depends on the pegs alone, and so holds through a game.
 */
export function layoutOf({ pegs, guesses }: Variant, played: number): Layout {
  const shown = Math.min(guesses, ROW_STEPS.find((rows) => rows > played) ?? guesses);
  const key = `${pegs} ${shown}`;
  const layout = layouts.get(key) ?? arrange(pegs, shown);
  layouts.set(key, layout);
  return layout;
}

function arrange(pegs: number, shown: number): Layout {
  const { peg, pin } = widthsFor(pegs);
  // An exercise may have fewer rows than any game. Its picture is lower, and its rows no larger.
  const unused = Math.max(0, ROW_STEPS[0]! - shown);
  const pitch = Math.floor((SHOWN.height - 2 * MARGIN - CODE_GAP) / (shown + unused + 1));
  const bottom = SHOWN.height - unused * pitch;
  const height = pitch - (shown > 8 ? 1 : 2);
  const pegsLeft = MARGIN + NUMBER_WIDTH;
  const pinsLeft = pegsLeft + pegs * peg;

  const line = (left: number, y: number, width: number): Box[] =>
    Array.from({ length: pegs }, (_, place) => ({ x: left + place * width, y, width, height }));
  const rowAt = (y: number): RowLayout => ({
    number: { x: MARGIN, y, width: NUMBER_WIDTH, height },
    pegs: line(pegsLeft, y, peg),
    pins: line(pinsLeft, y, pin),
  });

  const codeTop = bottom - MARGIN - height;
  return {
    width: pinsLeft + pegs * pin + MARGIN,
    height: bottom,
    rows: Array.from({ length: shown }, (_, row) => rowAt(MARGIN + row * pitch)),
    code: { ...rowAt(codeTop), count: { x: pinsLeft, y: codeTop, width: pegs * pin, height } },
  };
}
