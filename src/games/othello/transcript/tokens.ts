import type { Square } from '../square.js';
import { recordLength } from './ggf.js';
import { PASS } from './replay.js';
import { countLineBreaks, LINE_BREAK } from './text.js';

export type TokenKind =
  | 'moves' // squares and passes, one or many to a word
  | 'garbled' // a word that is mostly squares: `moves` holds those before the damage in `text`
  | 'typo' // too short to be prose, such as `i9` or `f55`
  | 'word'
  | 'number'
  | 'dash' // `--`: a pass, or only punctuation
  | 'result' // a score, or a word that ends a game
  | 'tag' // a PGN header
  | 'board' // 64 squares drawn in one word
  | 'record'; // a whole GGF game

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly line: number;
  readonly moves: readonly Square[];
  /** A comma, semicolon, colon or tab follows, as after a label or a spreadsheet's cell. */
  readonly endsField: boolean;
}

const LETTER = String.raw`\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}\ufffd`;

// Every repeat has a bound, so no input makes the scan go back over a long stretch.
// Whatever none of these matches is a separator.
const PATTERNS = {
  newline: LINE_BREAK,
  record: String.raw`\(;\s{0,64}[A-Za-z]{1,2}\[`,
  tag: String.raw`\[\w{1,32}\s{1,8}["“](?:[^"”\\\r\n]|\\.){0,256}["”]\s{0,8}\]`,
  comment: String.raw`\{(?!\s{0,64}")[^{}]{0,4096}\}|\((?:(?![a-hA-H][1-8])[^()\r\n]){0,80}\)`,
  result: String.raw`\d{1,2} ?[-–—−] ?\d{1,2}(?![\w.)])`,
  // Evaluations and clock times.
  figure: String.raw`(?<=[\s,;])[-+−]\d{1,3}(?:\.\d{1,20})?(?![\w.)])|\d{1,3}[.:]\d{1,20}(?!\w)`,
  board: String.raw`(?=[-.*X]{0,63}O)[-.*XO]{64}`,
  dash: String.raw`-{2,64}`,
  unknown: String.raw`(?<=\s)\?{1,8}`,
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

export function* tokenize(source: string): Generator<Token, undefined> {
  const scanner = new RegExp(SCANNER, 'gu');
  let line = 1;
  for (let match = scanner.exec(source); match; match = scanner.exec(source)) {
    let text = match[0];
    const name = NAMES[match.indexOf(text, 1) - 1]!;
    if (name === 'newline') {
      line += 1;
    } else if (name === 'word') {
      const endsField = /^["']? ?[,;:\t]/.test(
        source.slice(scanner.lastIndex, scanner.lastIndex + 3),
      );
      const token = wordToken(text, line, endsField);
      if (token) yield token;
    } else if (name !== 'figure') {
      if (name === 'record') {
        scanner.lastIndex = match.index + recordLength(source, match.index);
        text = source.slice(match.index, scanner.lastIndex);
      }
      const kind = name === 'unknown' ? 'typo' : name;
      if (kind !== 'comment') yield { kind, text, line, moves: NO_MOVES, endsField: false };
      line += countLineBreaks(text);
    }
  }
}
