// PGN's own syntax is taken off here, and the moves that are left are read as any others.

import { parseSetUp } from './board.js';
import { readFreeText } from './free-text.js';
import { MOST_NESTING } from './problem.js';
import { readRecord, RECORD } from './record.js';
import { hasAny, Replay, type Readings } from './replay.js';
import { countLineBreaks } from './text.js';

const TAG = String.raw`\[\s{0,8}(?<name>\w{1,32})\s{1,8}["“](?<value>(?:[^"”\\\r\n]|\\.){0,256})["”]\s{0,8}\]`;
/** Typed lists part their moves with semicolons, and such a one begins no comment. */
const LISTED = String.raw` {0,4}(?:\d{1,2}\.? {0,4})?(?:[a-z]\d|pa(?:ss)?\b|--)(?! [a-z]{2})`;
const PARTS = [
  TAG,
  String.raw`(?<record>${RECORD})`,
  String.raw`\{[^}]*(?<closing>\})?`,
  String.raw`(?<=\S);(?=${LISTED})`,
  String.raw`[()]|^%.*`,
].join('|');

const XOT_MOVES = 8;

const SIGNS = new RegExp(
  String.raw`${TAG}|(?<record>${RECORD})|\(\s{0,8}\d{1,2}\.{1,3}\s{0,8}[a-h][1-8]\b`,
  'i',
);

export function isPgn(text: string): boolean {
  const sign = SIGNS.exec(text);
  if (sign) return sign.groups!.record === undefined;
  return /^\s*(?:\{[^}]*\}\s*)?1\.\s*[a-h][1-8]\b/i.test(text);
}

function applyTag(game: Replay, name: string, value: string, text: string, line: number): void {
  if (name === 'black' || name === 'white') {
    game[name] = value === '?' ? null : value.replace(/\\(.)/g, '$1');
  } else if (name === 'fen') game.setUp(parseSetUp(value), text, line);
  else if (name === 'variant' && /anti/i.test(value)) game.reject('other-game', text, line);
  else if (name === 'variant' && /xot/i.test(value)) game.opening = XOT_MOVES;
}

export function* readPgn(text: string): Readings {
  // A paste has lost its line breaks, and with them the end of a comment that `;` begins.
  const parts = new RegExp(countLineBreaks(text.trim()) > 0 ? `${PARTS}|;.*` : PARTS, 'gim');
  let heading = new Replay(1);
  let [moves, firstLine, line, at, depth] = ['', 1, 1, 0, 0];

  function* endGame(): Readings {
    if (depth > 0) heading.reject('broken-record', '(', line);
    const isRead = yield* hasAny(readFreeText(moves, firstLine, heading));
    if (!isRead && heading.problem) yield heading.result();
    [heading, moves, firstLine, depth] = [new Replay(line), '', line, 0];
  }

  function pass(length: number, isKept: boolean): void {
    const part = text.slice(at, at + length);
    const breaks = countLineBreaks(part);
    moves += isKept ? part : ` ${'\n'.repeat(breaks)}`;
    line += breaks;
    at += length;
  }

  let hasBody = false;
  for (let match = parts.exec(text); match; match = parts.exec(text)) {
    const [part] = match;
    const { name, value = '', record, closing } = match.groups!;
    hasBody ||= /[\d*]/.test(text.slice(at, match.index));
    pass(match.index - at, depth === 0);
    if (name !== undefined) {
      if (hasBody) yield* endGame();
      hasBody = false;
      applyTag(heading, name.toLowerCase(), value, part, line);
    } else if (record) parts.lastIndex = at + readRecord(text, at, line).length;
    else if (part === '(' && ++depth > MOST_NESTING) heading.reject('too-deep', part, line);
    else if (part === ')') depth = Math.max(0, depth - 1);
    else if (part.startsWith('{') && !closing) heading.reject('broken-record', part, line);
    if (depth > MOST_NESTING) return yield heading.result();
    pass(parts.lastIndex - at, record !== undefined);
  }
  pass(text.length - at, depth === 0);
  yield* endGame();
}
