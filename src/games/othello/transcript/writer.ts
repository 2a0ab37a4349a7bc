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
import { plainText } from './text.js';

export function formatTranscript(moves: readonly Square[]): string {
  return moves.map(formatSquare).join('');
}

export interface GgfGame {
  /** The standard start, unless it is given. */
  readonly start?: Position;
  readonly moves: readonly Square[];
  readonly black: string;
  readonly white: string;
  readonly event?: string | undefined;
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

export function formatGgf(game: GgfGame): string {
  const { start = START, moves, black, white, event, playedAt, result } = game;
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
    (event === undefined ? '' : `EV[${escapeName(event)}]`) +
    `RE[${outcome}]TY[8]BO[${formatBoard(start)}]${played};)\n`
  );
}
