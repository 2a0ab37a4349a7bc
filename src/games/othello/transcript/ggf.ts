import { unwrap } from '../../../core/result.js';
import {
  officialScore,
  play,
  skippedBy,
  START,
  type Cell,
  type Colour,
  type Position,
} from '../rules.js';
import { formatSquare, type Square } from '../square.js';
import { parseSetUp } from './board.js';
import { parseMove, Replay, type Embedded } from './replay.js';
import { countLineBreaks, plainText } from './text.js';

export interface GgfGame {
  /** The standard start, unless it is given. */
  readonly start?: Position;
  readonly moves: readonly Square[];
  readonly black: string;
  readonly white: string;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** Only for a game that was decided off the board. Otherwise the moves tell the result. */
  readonly result?: { readonly winner: Colour; readonly by: 'resignation' | 'time' } | null;
}

const mark = (cell: Cell): string => (cell === null ? '-' : cell === 'black' ? '*' : 'O');
const rowsOf = ({ cells }: Position): string => cells.map(mark).join('').replace(/.{8}/g, '$& ');
const formatBoard = (position: Position): string => `8 ${rowsOf(position)}${mark(position.turn)}`;

// GGF has no escape of its own, and other programs end a value at the first bracket.
const escapeName = (name: string): string =>
  plainText(name)
    .replace(/[［＼］]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .replace(/[%;[\\\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
const unescapeName = (name: string): string =>
  name.replace(/%(?:25|3B|5[BCD])/g, decodeURIComponent);

export function formatGgf(game: GgfGame): string {
  const { start = START, moves, black, white, playedAt, result } = game;
  const letter = (colour: Colour): string => (colour === 'black' ? 'B' : 'W');
  let position = start;
  let played = '';
  for (const square of moves) {
    const ply = unwrap(play(position, square));
    const skipped = skippedBy(ply);
    played += `${letter(ply.colour)}[${formatSquare(square)}]`;
    if (skipped) played += `${letter(skipped)}[pa]`;
    position = ply.after;
  }

  let outcome = '?';
  if (result) {
    outcome = `${result.winner === 'black' ? '+' : '-'}64.000:${result.by === 'time' ? 't' : 'r'}`;
  } else if (position.turn === null) {
    const score = officialScore(position.cells);
    outcome = `${score.black >= score.white ? '+' : ''}${score.black - score.white}.000`;
  }
  const date = new Date(playedAt).toISOString().slice(0, 19).replace('T', ' ');
  return (
    `(;GM[Othello]PC[Pinflip]DT[${date} GMT]PB[${escapeName(black)}]PW[${escapeName(white)}]` +
    `RE[${outcome}]TY[8]BO[${formatBoard(start)}]${played};)\n`
  );
}

function applyProperty(game: Replay, key: string, value: string, line: number): void {
  const text = `${key}[${value}]`;
  // A value that lost its closing bracket would swallow the move after it.
  if (/^(?:[BW]|BO)$/.test(key) && value.includes('[')) game.reject('broken-record', text, line);
  else if (key === 'GM' && !/othello|reversi/i.test(value)) game.reject('other-game', text, line);
  // A type with an "a" is anti-Othello, where the fewest discs win.
  else if (key === 'TY' && /a/i.test(value)) game.reject('other-game', text, line);
  else if (key === 'TY' && /^s?(?!8(?!\d))\d/i.test(value)) game.reject('other-game', text, line);
  else if (key === 'BO') game.setUp(parseSetUp(value.replace(/^\s*8/, '')), text, line);
  else if (key === 'PB') game.black = unescapeName(value);
  else if (key === 'PW') game.white = unescapeName(value);
  else if (key === 'B' || key === 'W') {
    const move = value.split('/', 1)[0]!.trim();
    game.follow(parseMove(move), move || text, line, key === 'B' ? 'black' : 'white');
  }
}

const PROPERTY = /[\s;]*([a-z][a-z\d]{0,15})\[([^\]]*)\]|[\s;]*\)/iy;

/** The length of the record that opens at `start`. One that is cut off ends before the next. */
function recordLength(text: string, start: number): number {
  const ending = /\]\s*;\s*\)|(?=\(;\s*GM\[)/gi;
  ending.lastIndex = start + 2;
  return (ending.test(text) ? ending.lastIndex : text.length) - start;
}

/** Reads the record that opens at `start`, up to its `;)`. */
export function readGgf(source: string, start: number, firstLine: number): Embedded {
  const record = source.slice(start, start + recordLength(source, start));
  const game = new Replay(firstLine);
  let line = firstLine;
  for (let at = 1; !game.problem; at = PROPERTY.lastIndex) {
    PROPERTY.lastIndex = at;
    const match = PROPERTY.exec(record);
    if (!match) {
      game.reject('broken-record', record.slice(at).trim(), line);
      break;
    }
    const [text, name, value = ''] = match;
    if (name === undefined) {
      const rest = record.slice(PROPERTY.lastIndex).trim();
      if (rest !== '') game.reject('broken-record', rest, line);
      break;
    }
    line += countLineBreaks(text);
    applyProperty(game, name.toUpperCase(), value, line);
  }
  return { length: record.length, result: game.result() };
}
