import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../../src/core/result.js';
import {
  formatTranscript,
  readTranscripts,
  scanTranscripts,
} from '../../../../src/games/othello/transcript/index.js';
import { randomGame } from './sample-games.js';

const RUNS = { seed: 1, numRuns: 400 };

const styles = fc.record({
  title: fc.constantFrom('', 'B2 final\n', 'Ann vs Bo, round 3\n', '```\n', '[Event "D3"]\n'),
  separator: fc.constantFrom('', ' ', ', ', ';', '\t', '-'),
  perLine: fc.constantFrom(1, 2, 5, 10, 100),
  numbering: fc.constantFrom(0, 1, 2),
  newline: fc.constantFrom('\n', '\r\n', '\r', ' '),
  upper: fc.boolean(),
  passes: fc.boolean(),
});
type Style = typeof styles extends fc.Arbitrary<infer Value> ? Value : never;

function spell(words: string[], style: Style) {
  const { numbering, perLine } = style;
  const body = words.map((word, at) => {
    const number = numbering && at % numbering === 0 ? ` ${at / numbering + 1}. ` : '';
    return number + word + ((at + 1) % perLine === 0 ? '\n' : style.separator);
  });
  const text = `${style.title}${body.join('')}\n`.replaceAll('\n', style.newline);
  return style.upper ? text.toUpperCase() : text;
}

const spellGame = (game: ReturnType<typeof randomGame>, style: Style) =>
  spell(style.passes ? game.written : game.squares, style);

const movesIn = (text: string) => unwrap(readTranscripts(text)).map(({ moves }) => moves);

test('any spelling of whole games, then an unfinished one, gives those games', () => {
  const seeds = fc.array(fc.nat(), { maxLength: 2 });
  fc.assert(
    fc.property(
      seeds,
      fc.nat(),
      fc.integer({ min: 2, max: 59 }),
      styles,
      (whole, last, n, style) => {
        const games = [...whole.map((seed) => randomGame(seed)), randomGame(last, n)];
        const text = games.map((game) => spellGame(game, style)).join('');
        expect(movesIn(text), text).toEqual(games.map(({ moves }) => moves));
      },
    ),
    RUNS,
  );
});

test('a mistyped or illegal move is named with its number, however the game is spelled', () => {
  const mistakes = fc.constantFrom('i9', 'f55', 'a0', 'z3', 'd4', 'e5');
  fc.assert(
    fc.property(fc.nat(), fc.nat(), mistakes, styles, (seed, place, mistake, style) => {
      const { squares } = randomGame(seed);
      const at = 1 + (place % (squares.length - 1));
      const text = spell(squares.with(at, mistake), style);
      const result = readTranscripts(text);
      expect(result, text).toMatchObject({ ok: false, problem: { game: 1, move: at + 1 } });
      expect(JSON.stringify(result).toLowerCase()).toContain(mistake);
    }),
    RUNS,
  );
});

test('any input gives problems or games that read back the same, and never throws', () => {
  const pieces = 'f5 d6 c3 d3 pa -- 1. 64-0 (; ;) GM[ B[ ] [A "x" { } ( ) word ｆ５ \n \r'.split(
    ' ',
  );
  const soup = fc.string({ unit: fc.constantFrom(...pieces, ' ', ' ', ' '), maxLength: 40 });
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: 'binary' }), fc.uint8Array()), (input) => {
      const results = [...scanTranscripts(input)];
      const games = results.flatMap((result) => (result.ok ? [result.value.moves] : []));
      expect(results).not.toEqual([]);
      for (const moves of games.filter(({ length }) => length > 0)) {
        expect(movesIn(formatTranscript(moves))).toEqual([moves]);
      }
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
