// Our own reader, because @sabaki/sgf 3.4.7 takes a cut-off game for a whole one, and overflows the
// stack on 20,000 nested variations.

import { START, type Colour } from '../rules.js';
import { MOST_NESTING } from './problem.js';
import { parseMove, PASS, Replay, type Embedded } from './replay.js';
import type { Square } from '../square.js';
import { countLineBreaks } from './text.js';

const PART = new RegExp(
  [
    // PlayStrategy leaves the brackets inside this one value unescaped.
    String.raw`IP\[[^[\]]{0,256}\[[^[\]]{0,256}\][^[\]]{0,64}\]`,
    String.raw`(?<name>[A-Za-z]{1,32})(?=\s{0,64}\[)`,
    String.raw`\[(?<value>[^\\\]]*(?:\\[^][^\\\]]*){0,65536})(?<closing>\])?`,
    String.raw`(?<nextGame>\(\s{0,64};\s{0,64}(?:GM|FF)\[)`,
    String.raw`[\s;]+|[()]|(?<stray>[^\s;()[]+)`,
  ].join('|'),
  'y',
);

/** GGF opens alike, but names its game in words, and its squares as `f5`. */
export function isSgf(text: string, start: number): boolean {
  const head = text.slice(start, start + 1024);
  const sign = /\b(?:GM|FF|SZ)\s*\[\s*(\w)|;\s*[BW]\[[a-h]{2}\]/i.exec(head);
  return sign !== null && !/\D/.test(sign[1] ?? '');
}

/** Edax writes `f5`, and others `fe`. */
function parsePoint(value: string): Square | null {
  if (value === '' || value === 'tt') return PASS;
  return parseMove(value.replace(/(?<=^[a-h])[a-h]$/i, (row) => String(parseInt(row, 36) - 9)));
}

const colourOf = (letter: string): Colour => (/^[w2]/i.test(letter) ? 'white' : 'black');

interface Property {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

function replayMainLine(properties: readonly Property[], firstLine: number): Replay {
  const game = new Replay(firstLine);
  const cells = [...START.cells];
  let colour: Colour | null = null;
  let hasDiscs = false;
  let hasMoved = false;
  for (const { name, value, line } of properties) {
    const text = `${name}[${value}]`;
    if ((name === 'GM' && value !== '2') || (name === 'SZ' && !/^8(:8)?$/.test(value))) {
      game.reject('other-game', text, line);
    } else if (name === 'PB' || name === 'PW') {
      game[colourOf(name.charAt(1))] = value.replace(/\\([^])/g, '$1');
    } else if (/^A[BWE]$/.test(name)) {
      const square = parsePoint(value);
      if (square === null || square === PASS || hasMoved) game.reject('other-start', text, line);
      else cells[square] = name === 'AE' ? null : colourOf(name.charAt(1));
      hasDiscs = true;
    } else if (name === 'PL') {
      colour = colourOf(value);
    } else if (name === 'B' || name === 'W') {
      if (!hasMoved && (hasDiscs || colour)) {
        game.setUp({ cells, colour: colour ?? colourOf(name) }, 'AB', line);
      }
      hasMoved = true;
      game.follow(parsePoint(value), value || text, line, colourOf(name));
    }
  }
  if (!hasMoved) game.setUp({ cells, colour: colour ?? 'black' }, 'AB');
  return game;
}

/** Reads the game that opens at `start`. It is the first branch at every fork. */
export function readSgf(text: string, start: number, firstLine: number): Embedded {
  const properties: Property[] = [];
  let damage: Parameters<Replay['reject']> | null = null;
  let [at, line, depth, name] = [start + 1, firstLine, 1, ''];
  let isMainLine = true;
  while (depth > 0) {
    PART.lastIndex = at;
    const match = PART.exec(text);
    if (!match || match.groups!.nextGame) {
      damage ??= ['broken-record', text.slice(Math.max(start, at - 16), at).trim(), line];
      break;
    }
    const [part] = match;
    const { name: named, value, closing, stray } = match.groups!;
    // A move that lost its closing bracket would swallow the one after it.
    const isCut = value !== undefined && (!closing || (/^[BW]$/.test(name) && value.includes('[')));
    if (isCut || (stray && isMainLine)) damage ??= ['broken-record', part, line];
    else if (named) name = named.toUpperCase();
    else if (part === '(' && ++depth > MOST_NESTING) damage ??= ['too-deep', part, line];
    else if (part === ')') [depth, isMainLine] = [depth - 1, false];
    else if (value !== undefined && isMainLine && !damage) {
      properties.push({ name, value: value.trim(), line });
    }
    at += part.length;
    line += countLineBreaks(part);
  }
  const game = replayMainLine(properties, firstLine);
  if (damage) game.reject(...damage);
  return { length: at - start, result: game.result() };
}
