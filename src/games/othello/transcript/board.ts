import { START, type Cell, type Colour } from '../rules.js';

/** A position as a file states it: `colour` is due to move, even if it can only pass. */
export interface SetUp {
  readonly cells: readonly Cell[];
  readonly colour: Colour;
}

const USUAL_SET_UP: SetUp = { cells: START.cells, colour: 'black' };

const cellOf = (mark: string): Cell =>
  'x*b'.includes(mark) ? 'black' : 'o0w'.includes(mark) ? 'white' : null;

const anyCase = (pattern: string): string =>
  pattern.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

const LABEL = anyCase('(?:(?:side|player|next|turn|to move|to play)[ :=]{1,3}){1,3}');
const COLOUR = String.raw`(?:${anyCase('black|white')}|[*XOBWxobw])(?![A-Za-z]|[1-8](?!\.))`;
const VERB = anyCase("(?: to (?:move|play)|(?:['’]s)? (?:turn|moves?|plays))");
const GAP = String.raw`[\s,:(]{0,16}`;

/** The side to move, after its board: `X`, `White`, `O to move`, `Side to move: black`. */
export const SIDE = String.raw`${GAP}(?:${LABEL})?${COLOUR}(?!:)${VERB}?`;
/** As `SIDE`, where no move can prove it right: `Black wins` and `White: Bo` are only notes. */
export const SURE_SIDE = String.raw`${GAP}(?:${LABEL}${COLOUR}|${COLOUR}(?:${VERB}|(?=[ \t.)]{0,16}(?:[;%\r\n]|$))))`;
const AROUND_SIDE = /side|player|next|turn|to|moves?|plays?|['’]s|[\s,:=(]/g;

/** Edax's FEN has row 8 first, `p` for Black, `P` for White and digits for empty squares. */
export const FEN = String.raw`(?:[pP1-8]{1,8}\/){7}[pP1-8]{1,8} {1,4}[bw]\b(?: - -(?: \d{1,3} \d{1,3})?)?`;
const WHOLE_FEN = new RegExp(`^\\s*${FEN}`);

function expandFen(fen: string): string {
  const [board = '', side] = fen.trim().split(/ +/);
  const rows = board.replace(/\d/g, (count) => '-'.repeat(Number(count))).split('/');
  if (rows.some((row) => row.length !== 8)) return fen;
  return `${rows.reverse().join('').replaceAll('p', 'x').replaceAll('P', 'o')}${side}`;
}

/** Reads a FEN, or 64 marks and the side to move, which only the usual start may leave out. */
export function parseSetUp(text: string): SetUp | null {
  const plain = (WHOLE_FEN.test(text) ? expandFen(text) : text)
    .toLowerCase()
    .replace(AROUND_SIDE, '');
  const [, marks, side] = /^([-.x*bo0w]{64})(black|white|[x*bo0w])?$/.exec(plain) ?? [];
  if (marks === undefined) return null;
  const cells = Array.from(marks, cellOf);
  const colour = side && cellOf(side.charAt(0));
  if (colour) return { cells, colour };
  return cells.every((cell, square) => cell === START.cells[square]) ? USUAL_SET_UP : null;
}
