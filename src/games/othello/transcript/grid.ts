// A score sheet: each cell has the number of the move played there. Sheets follow no standard, so
// every cell is placed by where it stands from the four marks in the centre.

import { START } from '../rules.js';
import { formatSquare, type Square } from '../square.js';
import { Replay, type Reading, type Readings } from './replay.js';
import { splitLines } from './text.js';

const WHITE = String.raw`\(\)|[O○◯〇⚪W]`;
const MARK = String.raw`${WHITE}|##|><|[X×●⚫B*]`;
const MARKS = new RegExp(MARK, 'gi');
const CELLS = new RegExp(String.raw`\d{1,2}|${MARK}|--?|\.\.?|[・·_]`, 'gi');
const BAR = /[|│┃\t,;]/;
/** Two marks in cells side by side. Letters that touch are part of a drawn board, or a word. */
const CENTRE = new RegExp(
  String.raw`(?<![a-z])(?![XOBW*]{2})(?:${MARK})[\s|│┃,;"\ufe0f]{0,8}(?:${MARK})(?![a-z])`,
  'gi',
);
const LONGEST_ROW = 200;

const isMark = (cell: string): boolean => cell.search(MARKS) >= 0;
const isRow = (line: string): boolean =>
  line.length <= LONGEST_ROW && !/\p{L}/u.test(line.replace(MARKS, ''));
const isCentre = (line = ''): boolean =>
  isRow(line) && line.match(MARKS)?.length === 2 && line.search(CENTRE) >= 0;

/** A row's cells, each with its column counted from any origin and in any unit. */
type Layout = (row: string) => { cell: string; place: number }[];

const inOrder = (cells: string[]): ReturnType<Layout> =>
  cells.map((cell, place) => ({ cell: cell.replace(/["\s]/g, ''), place }));
const byBars: Layout = (row) => inOrder(row.split(BAR));
const byWords: Layout = (row) => inOrder(row.match(CELLS) ?? []);
const byAlignment: Layout = (row) =>
  Array.from(row.matchAll(CELLS), ({ 0: cell, index }) => ({
    cell,
    place: index + cell.length / 2,
  }));
/** In a Japanese font, discs and the wide space take two columns. */
const byWideAlignment: Layout = (row) => byAlignment(row.replace(/[^\0-\xff]/g, ' $&'));

/** The cells of every numbered move. `rows` are the sheet's, with gaps where one is blank. */
function numbersIn(rows: readonly string[], layout: Layout): [number, Square][] {
  const [d4, e4] = layout(rows[3]!).filter(({ cell }) => isMark(cell));
  if (!d4 || !e4) return [];
  return rows.flatMap((text, row) =>
    layout(text).flatMap(({ cell, place }): [number, Square][] => {
      const column = 3 + Math.round((place - d4.place) / (e4.place - d4.place));
      const isOutside = column < 0 || column > 7;
      if (!/^\d+$/.test(cell) || Number(cell) === (isOutside ? row + 1 : 0)) return [];
      return [[Number(cell), isOutside ? -1 : row * 8 + column]];
    }),
  );
}

function replay(numbers: [number, Square][], isMirrored: boolean, line: number): Replay {
  const game = new Replay(line);
  const cells = START.cells.map((_, square) => START.cells[square ^ 7] ?? null);
  if (isMirrored) game.setUp({ cells, colour: 'black' }, '');
  numbers.sort(([one], [other]) => one - other);
  for (const [at, [number, square]] of numbers.entries()) {
    const isInStep = number === at + 1 && numbers[at + 1]?.[0] !== number && square >= 0;
    if (isInStep) game.follow(square, formatSquare(square));
    else game.reject('misnumbered', String(at + 1));
  }
  return game;
}

/** Takes the layout that goes furthest by the rules. Null for a mere drawing of a board. */
function readSheet(rows: readonly string[], line: number): Reading | null {
  if (!/\d/.test(rows.join(''))) return null;
  const isFull = rows.every((row) => row === '' || byWords(row).length >= 8);
  const layouts = [byBars, ...(isFull ? [byWords] : []), byAlignment, byWideAlignment];
  const numbered = layouts.map((layout) => numbersIn(rows, layout)).filter((it) => it.length > 0);
  const isBlackOnD4 = !new RegExp(WHITE, 'i').test(rows[3]!.match(MARKS)![0]);
  const games = (isBlackOnD4 ? [false, true] : [false]).flatMap((isMirrored) =>
    numbered.map((numbers) => replay(numbers, isMirrored, line)),
  );
  const furthest = games.toSorted((one, other) => other.moves.length - one.moves.length)[0];
  return (games.find(({ problem }) => !problem) ?? furthest)?.result() ?? null;
}

/** A paste has the whole sheet on one line, where a row is as long as from d4 to d5. */
function restoreRows(line: string): string[] {
  const centres = line.length <= 8 * LONGEST_ROW ? [...line.matchAll(CENTRE)] : [];
  if (centres.length !== 2) return [line];
  const cells = (BAR.test(centres[0]![0]) ? byBars : byWords)(line).map(({ cell }) => cell);
  const pairs = cells.flatMap((cell, at) => {
    const isPair = [cell, cells[at + 1] ?? ''].every((it) => it.length <= 2 && isMark(it));
    return isPair ? [at] : [];
  });
  const [d4 = 0, d5 = 0] = pairs.slice(-2);
  if (d5 - d4 < 8) return [line];
  return Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (_, column) => {
      const cell = cells[d4 + (row - 3) * (d5 - d4) + column - 3] ?? '';
      return /^\d+\b/.exec(cell)?.[0] ?? (cell.length <= 2 && isMark(cell) ? cell : '');
    }).join('|'),
  );
}

/** Every sheet in the text. There is none beside a transcript, which tells the same game. */
export function* readGrids(text: string): Readings {
  if (/(?:[a-h][1-8][\W\d]{0,8}){8}/i.test(text) || text.search(CENTRE) < 0) return;
  // Discs hang together, so blank rows lie at the edges, and can go with the ruled lines.
  const lines = splitLines(text)
    .flatMap((line, at) => restoreRows(line).map((row) => ({ row, line: at + 1 })))
    .filter(({ row }) => /[\p{L}\d]/u.test(row) || isMark(row));
  for (const [at, { row, line }] of lines.entries()) {
    if (!isCentre(row) || !isCentre(lines[at + 1]?.row)) continue;
    const outwards = (from: number, step: number): string[] => {
      const rows = [1, 2, 3].map((distance) => lines[from + step * distance]?.row ?? '');
      return rows.map((it, count) => (rows.slice(0, count + 1).every(isRow) ? it : ''));
    };
    const rows = [...outwards(at, -1).reverse(), row, lines[at + 1]!.row, ...outwards(at + 1, 1)];
    const reading = readSheet(rows, lines[at - 3]?.line ?? line);
    if (reading) yield reading;
  }
}
