import { parseSetUp } from './board.js';
import { parseMove, Replay, type Embedded } from './replay.js';
import { countLineBreaks } from './text.js';

const unescapeName = (name: string): string =>
  name.replace(/%(?:25|3B|5[BCD])/g, decodeURIComponent);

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
