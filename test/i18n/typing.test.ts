import { describe, expect, test } from 'vitest';
import { parseCode, SPELLINGS } from '../../src/games/mastermind/notation.js';
import { CLASSIC, PEGS } from '../../src/games/mastermind/rules.js';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { fold, keysBehind, TYPING } from '../../src/i18n/typing.js';

type Spelling = readonly [text: string, pegs: string];

function read(text: string, pegs: number) {
  const code = parseCode(text, { ...CLASSIC, pegs, colours: 10 });
  return code.ok ? code.value : null;
}

const isLetter = ([text]: Spelling) => /^[a-z]$/.test(text);
const LETTERS = SPELLINGS.filter(isLetter);
const NAMES = SPELLINGS.filter((it) => !isLetter(it));
const ANDS = Object.values(TYPING).flatMap(({ and }) => and.split(' ').map(fold));
const KEYS = Object.values(TYPING).flatMap(({ keyboard = {} }) => Object.entries(keyboard));

/** Gives the pegs of every way to cut a text into `spellings`. */
function readerOf(spellings: readonly Spelling[]) {
  const byInitial = new Map<string, Spelling[]>();
  for (const it of spellings) byInitial.set(it[0][0]!, [...(byInitial.get(it[0][0]!) ?? []), it]);
  return function readings(text: string): string[] {
    if (text === '') return [''];
    return (byInitial.get(text[0]!) ?? [])
      .filter(([start]) => text.startsWith(start))
      .flatMap(([start, pegs]) => readings(text.slice(start.length)).map((it) => pegs + it));
  };
}

describe('in any mix of languages', () => {
  test('no two names in a row can be cut another way, or misread', () => {
    const ands = ANDS.filter((and) => !/[a-z]/.test(and)).map((and) => [and, ''] as const);
    const pieces = [...NAMES, ...ands];
    const readings = readerOf(pieces);
    const ambiguous = pieces.flatMap(([first, one]) =>
      pieces.flatMap(([second, other]) => {
        const [text, pegs] = [first + second, one + other];
        const found = [...readings(text), read(text, pegs.length) ?? pegs];
        return found.every((it) => it === pegs) ? [] : [text];
      }),
    );
    expect(ambiguous).toEqual([]);
  });

  test('no name is a row of letters, a word for "and" or a key', () => {
    const readings = readerOf(LETTERS);
    const isTaken = ([name]: Spelling) =>
      ANDS.includes(name) ||
      KEYS.some(([character]) => fold(character) === name) ||
      readings(Array.from(name, keysBehind).join('')).length > 0;
    expect(NAMES.filter(isTaken)).toEqual([]);
  });

  test('keyboards agree on each character, and none is a word for "and"', () => {
    for (const [character, keys] of KEYS) {
      expect(Array.from(fold(character), keysBehind), character).toEqual([keys]);
      expect(keys).toMatch(/^[a-z\d]+$/);
      expect(ANDS).not.toContain(fold(character));
    }
  });
});

test.each(LANGUAGES)('every name in %s is read, with "and" or without', (language) => {
  const { colours, and } = TYPING[language];
  for (const peg of PEGS) {
    for (const name of colours[peg].split(' ')) {
      // The longest name is taken, so `roterote` begins with `roter` and is refused.
      const runsOn = NAMES.some(([it]) => it === fold(name + name[0]));
      expect(read(name + name, 2), name).toBe(runsOn ? null : peg + peg);
      for (const word of and.split(' ')) {
        expect(read(`${name}, ${name} ${word} ${name}`, 3), name).toBe(peg.repeat(3));
      }
    }
  }
});
