import { fail, ok, type Result } from '../../core/result.js';
import { formatObf } from './engine/obf.js';
import { legalMoves, positionOf, type Cell, type Colour, type Position } from './rules.js';
import { columnOf, formatSquare, rowOf, SQUARES, type Square } from './square.js';
import { FEN, parseSetUp, SURE_SIDE } from './transcript/board.js';
import { countLineBreaks } from './transcript/text.js';

export type PositionProblem =
  | { readonly code: 'squares'; readonly count: number }
  | { readonly code: 'empty-centre' | 'stray-disc'; readonly square: string }
  | { readonly code: 'no-side' };

const CENTRE: readonly Square[] = [27, 28, 35, 36];
/** In the order in which a handicap gives them: a1, h8, h1, a8. */
export const HANDICAP_CORNERS: readonly Square[] = [0, 63, 7, 56];

/** Row numbers, column letters and whatever separates squares. */
const FRAME = /a\s*b\s*c\s*d\s*e\s*f\s*g\s*h|\b(?:to (?:move|play)|turn)\b|[\s\d`'"|/,:()[\]+]/g;
const MARKS = /^[-._*xobw●○]+$/;
/** No transcript or name is this long and made only of marks. */
const FEWEST_MARKS = 16;

const MARK = '[-.*XxOo0BbWw]';
const SQUARES_IN_ROWS = String.raw`${MARK}{64}|(?:${MARK}{8}\s{1,4}){7}${MARK}{8}`;
const STATED = new RegExp(String.raw`${FEN}|(?<!\S)(?:${SQUARES_IN_ROWS})${SURE_SIDE}`, 'g');

/** Rewrites as OBF each position in a text, and keeps the numbers of the lines. */
export function withPositionsAsObf(text: string): string {
  return text.replace(STATED, (stated) => {
    const given = parseSetUp(stated);
    return given ? `${formatObf(given)};${'\n;'.repeat(countLineBreaks(stated))}` : stated;
  });
}

/** The one position in a text that has no moves, without the title and the notes around it. */
function positionAmongNotes(text: string): string | undefined {
  const [stated, another] = text.match(STATED) ?? [];
  if (stated === undefined || another || /[a-h][1-8]/i.test(text.replace(stated, ''))) return;
  // Beside another mark for Black, a star is a legal move, which only `readPosition` knows.
  return stated.includes('*') ? stated : withPositionsAsObf(stated);
}

const touches = (one: Square, other: Square): boolean =>
  Math.abs(rowOf(one) - rowOf(other)) <= 1 && Math.abs(columnOf(one) - columnOf(other)) <= 1;

/** Every move touches a disc, so only a handicap's corner can be cut off from the centre. */
function strayDisc(cells: readonly Cell[]): Square | undefined {
  const discs = SQUARES.filter((square) => cells[square] !== null);
  const joined = new Set(CENTRE);
  for (const square of joined) {
    for (const disc of discs) if (touches(square, disc)) joined.add(disc);
  }
  return discs.find((disc) => !joined.has(disc) && !HANDICAP_CORNERS.includes(disc));
}

/**
 * Reads 64 squares from a1 to h8 and the side to move, as OBF, GGF or our own text board gives
 * them. Null if the text is no drawing of a board at all.
 */
export function readPosition(typed: string): Result<Position, PositionProblem> | null {
  const text = positionAmongNotes(typed) ?? typed;
  const plain = text.normalize('NFKC').toLowerCase().replace(/;.*/s, '').replace(FRAME, '');
  const [, marks = '', named] = /^(.*?)(?:(black|white)\.?)?$/s.exec(plain) ?? [];
  if (marks.length < FEWEST_MARKS || !MARKS.test(marks)) return null;
  // A letter that stands apart after a run of squares is the side, however many they are.
  const hasLetter = marks.length === 65 || /\S\S\s+[xobw*]\s*(?:;|$)/i.test(text);
  const count = marks.length - Number(named === undefined && hasLetter);
  if (count !== 64) return fail({ code: 'squares', count });

  // A star is a black disc in GGF, and a legal move on a board that has another mark for those.
  const black = /[xb●]/.test(marks.slice(0, 64)) ? 'xb●' : 'xb*';
  const cellOf = (mark: string): Cell =>
    black.includes(mark) ? 'black' : 'ow○'.includes(mark) ? 'white' : null;
  const cells = SQUARES.map((square) => cellOf(marks.charAt(square)));
  const gap = CENTRE.find((square) => cells[square] === null);
  if (gap !== undefined) return fail({ code: 'empty-centre', square: formatSquare(gap) });
  const stray = strayDisc(cells);
  if (stray !== undefined) return fail({ code: 'stray-disc', square: formatSquare(stray) });

  const stars = SQUARES.filter((square) => marks[square] === '*').join();
  const starred = (['black', 'white'] as const)
    .map((colour) => positionOf(cells, colour))
    .filter((position) => legalMoves(position).join() === stars);
  const letter = (named ?? marks.slice(64)).charAt(0);
  const side: Colour | null = letter === '' ? null : cellOf(letter);
  if (side !== null) return ok(positionOf(cells, side));
  const [position, other = position] = starred;
  return position && position.turn === other?.turn ? ok(position) : fail({ code: 'no-side' });
}
