import { keysOf, type Square } from '../square.js';
import { FEN, SIDE } from './board.js';
import { LINK, readLink } from './link.js';
import { readRecord, RECORD } from './record.js';
import { PASS, type Reading } from './replay.js';
import { countLineBreaks, LINE_BREAK } from './text.js';

export type TokenKind =
  | 'moves' // squares and passes, one or many to a word
  | 'garbled' // a word that is mostly squares: `moves` holds those before the damage in `text`
  | 'typo' // too short to be prose, such as `i9` or `f55`
  | 'word'
  | 'number'
  | 'dash' // `--`: a pass, or only punctuation
  | 'result' // a score, or a word that ends a game
  | 'date'
  | 'board' // 64 squares and the side to move
  | 'game'; // a whole one, from an SGF or GGF record or from a link

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly line: number;
  readonly moves: readonly Square[];
  /** A comma, semicolon, colon, tab or wide gap follows, as after a label or a spreadsheet's cell. */
  readonly endsField: boolean;
  readonly game?: Reading;
}

const LETTER = String.raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}\ufffd`;

const ROW = '[-.*XxOo]{8}';
/** OBF lists every move with its score, and those are no game. */
const SCORES = String.raw`(?:;\s?[A-Ha-h][1-8]:[-+]?\d{1,2}){0,40}`;

// Every repeat has a bound, so no input makes the scan go back over a long stretch.
// Whatever none of these matches is a separator.
const PATTERNS = {
  newline: LINE_BREAK,
  record: RECORD,
  link: LINK,
  comment: String.raw`\{(?!\s{0,64}")[^{}]{0,4096}\}|\((?:(?![a-hA-H][1-8])[^()\r\n]){0,80}\)`,
  date: String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?(?!\w)|\d\d?[-/.]\d\d?[-/.]\d{4}(?!\w)`,
  // The second is SGF's: `B+4`, `W+R`.
  result: String.raw`\d{1,2} ?[-–—−] ?\d{1,2}(?![\w.)])|\b[BW]\+(?:\d{1,2}|[RTF][a-z]{0,6})\b`,
  // PGN's marks, evaluations and clock times.
  figure: String.raw`\$\d{1,3}|(?<=[\s,;])[-+−]\d{1,3}(?:\.\d{1,20})?(?![\w.)])|\d{1,3}[.:]\d{1,20}(?!\w)`,
  board: String.raw`${FEN}|(?=[-.*XxOo\s]{0,80}[Oo])(?:(?:${ROW}){8}(?:${SIDE})?|(?:${ROW}\s{1,2}){7}${ROW}${SIDE})${SCORES}`,
  dash: String.raw`-{2,64}`,
  // The second is how `f5–d6–c3` in Windows-1252 decodes, being good Shift-JIS too.
  unknown: String.raw`(?<=\s)\?{1,8}|(?<=[a-hA-H][1-8])(?:\p{sc=Han}[1-8]){2}`,
  word: String.raw`[${LETTER}\d]{1,256}|\p{Lo}{1,256}|\(`,
};
const NAMES = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const SCANNER = Object.values(PATTERNS)
  .map((pattern) => `(${pattern})`)
  .join('|');

const MOVE = /[a-h][1-8](?!\d)|pass(?:es|ed)?|pa|ps|パス/y;
const FILLER = /^(?:black|white|moves?|黒|白)$/;
const ENDING = /^(?:unfinished|resign(?:s|ed)?|wins|won|draw|timeout)$/;
const NO_MOVES: readonly Square[] = [];

/** The moves at the start of a word, and whatever follows them. */
function leadingMoves(word: string): { moves: Square[]; rest: string } {
  const moves: Square[] = [];
  let at = /^\d{1,2}(?=[a-h][1-8])/.exec(word)?.[0].length ?? 0;
  for (MOVE.lastIndex = at; MOVE.test(word); at = MOVE.lastIndex) {
    const column = word.charCodeAt(at) - 'a'.charCodeAt(0);
    moves.push(column < 8 ? (Number(word[at + 1]) - 1) * 8 + column : PASS);
  }
  return { moves, rest: word.slice(at) };
}

function wordToken(text: string, line: number, endsField: boolean): Token | null {
  const word = text.toLowerCase();
  const token = (kind: TokenKind): Token => ({ kind, text, line, moves: NO_MOVES, endsField });
  const { moves, rest } = leadingMoves(word);
  if (rest === '') return { kind: 'moves', text, line, moves, endsField };
  if (/^\d+$/.test(word)) return token('number');
  if (FILLER.test(word) || (endsField && /^[bw]$/.test(word))) return null;
  if (ENDING.test(word)) return token('result');

  const squares = word.match(/[a-h][1-8]/g)?.length ?? 0;
  const isMostlySquares = squares >= 8 || (squares >= 2 && 4 * squares >= word.length);
  if (isMostlySquares || (moves.length > 0 && /^\p{L}\d$/u.test(rest))) {
    const damage = /^\D*\d*/.exec(rest)![0];
    return { kind: 'garbled', text: damage, line, moves, endsField };
  }
  const isProse = /\p{L}{3}|\p{Lo}|^vs$|\(/u.test(word) && !/^[a-h][1-8]/.test(word);
  return token(isProse ? 'word' : 'typo');
}

/** A Japanese keyboard gives `え6` for `e6`. */
function restoreColumns(text: string): string {
  return text.replace(/(?<!\p{L})\p{Lo}(?=[1-8](?!\d))/gu, (typed) =>
    /^[a-h]$/.test(keysOf(typed)) ? keysOf(typed) : typed,
  );
}

export function* tokenize(typed: string, firstLine: number): Generator<Token, undefined> {
  const source = restoreColumns(typed);
  const scanner = new RegExp(SCANNER, 'gu');
  let line = firstLine;
  for (let match = scanner.exec(source); match; match = scanner.exec(source)) {
    let text = match[0];
    const name = NAMES[match.indexOf(text, 1) - 1]!;
    if (name === 'newline') {
      line += 1;
    } else if (name === 'word') {
      const endsField = /^["']?(?: ?[,;:\t]| {2})/.test(
        source.slice(scanner.lastIndex, scanner.lastIndex + 3),
      );
      const token = wordToken(text, line, endsField);
      if (token) yield token;
    } else if (name !== 'figure') {
      const token = { text, line, moves: NO_MOVES, endsField: false };
      if (name === 'record') {
        const { length, result } = readRecord(source, match.index, line);
        scanner.lastIndex = match.index + length;
        text = source.slice(match.index, scanner.lastIndex);
        yield { ...token, kind: 'game', game: result };
      } else if (name === 'link') {
        const game = readLink(text, line);
        yield game ? { ...token, kind: 'game', game } : { ...token, kind: 'word' };
      } else if (name !== 'comment') yield { ...token, kind: name === 'unknown' ? 'typo' : name };
      line += countLineBreaks(text);
    }
  }
}
