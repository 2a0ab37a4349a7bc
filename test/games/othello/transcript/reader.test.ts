import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../src/core/decode.js';
import { unwrap } from '../../../../src/core/result.js';
import { readPosition } from '../../../../src/games/othello/position-text.js';
import {
  formatTranscript,
  MAX_FILE_BYTES,
  readTranscripts,
  scanTranscripts,
} from '../../../../src/games/othello/transcript/index.js';
import {
  lacksReferenceData,
  referenceLines,
  referencePath,
} from '../../../support/requirements.js';
import { NAMED } from './sample-files.js';
import { BEFORE_PASS, WIPEOUT } from './sample-games.js';

const read = (input: string | Uint8Array) =>
  [...scanTranscripts(input)].map((result) =>
    result.ok ? formatTranscript(result.value.moves) : result.problem,
  );
const pasted = (text: string) => text.replaceAll('\n', ' ');
const GAME = 'f5d6c3d3c4';

describe('one game', () => {
  test.each([
    'F5d6C3d3C4',
    'f5, d6; c3 | d3 - c4.',
    'f5-d6-c3-d3-c4',
    'f5 → d6 → c3!? → d3 → c4',
    '1. f5 2. d6 3. c3 4. d3 5. c4',
    '1.f5 d6\n2.c3 d3\n3.c4 *',
    '1) f5 1... d6 2) c3 2... d3 3) c4',
    '1f5 2d6 3c3 4d3 5c4',
    'f5 d6\nc3 d3\nc4',
    'f5\n\nd6\n\nc3\n\nd3\n\nc4',
    'f5d6c3\nd3c4',
    '1. Black f5\n2. White d6\nB: c3\nW: d3\nMove 5: c4',
    'f5 +0.5 d6 -2 c3 (Tiger) d3 {not g5} c4 0:31',
    '```text\nf5d6c3d3c4\n```',
    '||`f5d6c3d3c4`||',
    'ｆ５ｄ６　Ｃ３\u200bｄ３\u00a0ｃ４',
    '棋譜f5d6c3d3c4',
    'f5 $1 d6$2 $14 c3 d3 c4',
    '["f5","d6","c3","d3","c4"]',
    '{"moves": "f5d6c3d3c4"}',
    'B2 final\nf5 d6 c3 d3 c4',
    'D3 open, 2024-01-02\nf5 d6 c3 d3 c4',
    'D3 vs B2 (replay), won 33-31\nf5d6c3d3c4',
    `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X f5d6c3d3c4`,
    'Table B2\nf5d6c3d3c4',
    'Table E6\nf5d6c3d3c4',
    'Round 2 -- U18\n-----\nf5d6c3d3c4',
    'Moves: f5\nd6\nc3\nd3\nc4',
    'f5d6c3d3c4 Black resigned',
    'f5d6c3d3c4 is my game',
    'f5d6c3d3c4 -- Ann',
    'f5d6c3d3c4 0-64',
    'id;winner;moves\n17;-1;"f5d6c3d3c4"',
    'id,moves,winner\ng1,f5d6c3d3c4,X',
    '| No | Black | White |\n|--|--|--|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |',
    '[Event "e6 f4 cup"]\n[Result "0-1"]\n\n1. F5 D6 2. C3 D3\n3. C4 0-1',
  ])('is read from %j, in a file or pasted', (text) => {
    expect(read(text)).toEqual([GAME]);
    expect(read(pasted(text))).toEqual([GAME]);
  });

  test.each(['', 'pa', 'PA', ' pass ', '--', ' (pass) ', '\nps\n'])('may pass with %j', (pass) => {
    expect(read(`${BEFORE_PASS}${pass}e3`)).toEqual([`${BEFORE_PASS}e3`]);
  });

  test('may have kana for columns, as a Japanese keyboard types them', () => {
    expect(read('え６ｆ４え３')).toEqual(['e6f4e3']);
  });

  test.each([
    'The f5d6 line',
    'Study of f5d6c3d3c4 for beginners',
    'Group C4, table E6: the f5f6 line',
    'f5d6 2025-01-18 notes',
  ])('is not preceded by a game in the title %j', (title) => {
    const game = 'f5d6c3d3c4f4c5b3c2e3d2c6b4';
    expect(read(`${title}\n${game}`)).toEqual([game]);
    expect(read(`${title} ${game}`)).toEqual([game]);
    expect(read(`${WIPEOUT}\n\n${title}\n====\n${game}`)).toEqual([WIPEOUT, game]);
  });

  test.each(['2025-01-18 C4', 'f5d6 18.01.2025', 'Opening: f5d6'])(
    'may stand under %j',
    (title) => {
      expect(read(`${title}\n${GAME}`)).toEqual([GAME]);
    },
  );

  test('has its official score, first line and players', () => {
    const [game] = unwrap(
      readTranscripts(`[Black "A \\"B\\""]\n[White "?"]\n${WIPEOUT} pass pass`),
    );
    expect(game).toMatchObject({ score: { black: 64, white: 0 }, line: 3 });
    expect(game).toMatchObject({ black: 'A "B"', white: null });
  });
});

describe('another start', () => {
  const board = `X${'-'.repeat(26)}OX------XO${'-'.repeat(27)}`;
  const fen = '8/8/8/3pP3/3Pp3/8/8/p7 w - - 0 1';
  const start = unwrap(readPosition(`${board} O`)!);

  test.each([
    `${board} WHITE\ne3 f3 g3`,
    `${board}\r\n\r\nWhite to move\r\ne3f3g3`,
    `${board} (O to play) e3f3g3`,
    `${board}\nSide to move: white\n1. e3 2. f3 3. g3`,
    `The whole game:\ne3f3g3\nIt began at this position:\n${board} O`,
    `[FEN "${fen}"]\n\n1... e3 2. f3 g3 *`,
    `[SetUp "1"]\n[FEN "${fen}"]\n\n21. e3 f3 22. g3 *`,
    `${fen}\ne3f3g3`,
  ])('is read from %j, in a file or pasted', (text) => {
    for (const input of [text, pasted(text)]) {
      expect(unwrap(readTranscripts(input))).toMatchObject([{ start, moves: [20, 21, 22] }]);
    }
  });

  test.each([fen, `Problem 7\n${board}\nWhite to move\nSaved after the club game`])(
    'is read from %j alone',
    (text) => {
      expect(readPosition(text)).toEqual({ ok: true, value: start });
    },
  );
});

test.each(['Round', 'White', 'Tournament', 'Year'])("Sensei's file needs no %s line", (label) => {
  const file = NAMED['Othello Sensei'].replace(new RegExp(`${label}: .*\n`), '');
  const [whole] = unwrap(readTranscripts(NAMED['Othello Sensei']));
  const game = { moves: whole!.moves, black: 'E6' };
  for (const text of [file + file, pasted(file + file)]) {
    expect(unwrap(readTranscripts(text))).toMatchObject([game, game]);
  }
});

describe('many games', () => {
  test.each([
    [`${WIPEOUT}\n${GAME}\n${WIPEOUT}`, [WIPEOUT, GAME, WIPEOUT]],
    [`${WIPEOUT} 64-0\nf5 unfinished\nd3 unfinished`, [WIPEOUT, 'f5', 'd3']],
    [`${GAME}\nf5f6e6`, [GAME, 'f5f6e6']],
    [`Game 1\nf5 d6\nGame 2\nf5 f6`, ['f5d6', 'f5f6']],
    [`1. f5 d6\n2. c3 d3\n1. f5 f6`, ['f5d6c3d3', 'f5f6']],
    [`${WIPEOUT}\nB2 final\nf5 d6`, [WIPEOUT, 'f5d6']],
    [`7,${GAME},1\n8,${WIPEOUT},-1`, [GAME, WIPEOUT]],
  ])('are told apart in %j', (text, games) => {
    expect(read(text)).toEqual(games);
    expect(read(pasted(text))).toEqual(games);
  });

  test('keep a short game in a list, which is no title', () => {
    const long = `${GAME}f4c5b3c2e3d2c6`;
    expect(read(`Game 1: f5d6\nGame 2: ${long}`)).toEqual(['f5d6', long]);
    expect(read(`f5d6,Ann\n${long},Bo`)).toEqual(['f5d6', long]);
  });

  test.each([
    (moves: string) => `${moves}  Main line`,
    (moves: string) => `${moves},Tiger`,
    (moves: string) => `Tiger: ${moves}`,
    (moves: string) => `Tiger\t${moves.replace(/../g, '$& ')}`,
  ])('are all kept in list %#, whichever rows have no name', (named) => {
    const rows = ['f5d6c3', GAME, `${GAME}f4c5b3c2e3d2c6b4`, 'f5f6', 'f5f6e6f4'];
    for (let bare = 0; bare < 2 ** rows.length; bare++) {
      // Two moves after a word, above a game and with no other name in sight, are a title.
      if (bare === 0b10111) continue;
      const text = rows.map((moves, at) => (bare & (1 << at) ? moves : named(moves))).join('\n');
      expect(read(text), text).toEqual(rows);
    }
  });

  test.each([
    'W resigned',
    'B wins on time',
    'B+R',
    'W+T',
    'B+4',
    'res.',
    '- W ran out of time',
    '0-1',
  ])('may each end in the note %j', (note) => {
    for (const gap of [' ', '\t', '\n']) {
      const text = `${GAME}${gap}${note}\nf5 f6 e6 f4${gap}${note}`;
      expect(read(text), text).toEqual([GAME, 'f5f6e6f4']);
      expect(read(pasted(text)), text).toEqual([GAME, 'f5f6e6f4']);
    }
  });

  test('keep a title out of the unfinished game above it', () => {
    expect(read('f5d6c3\nD3 open\nf5f6e6')).toEqual(['f5d6c3', 'f5f6e6']);
  });

  test('are still read after a bad one', () => {
    expect(read(`f5d6a1d3\nc4f4f6\nf5i9c3\n${GAME}`)).toMatchObject([
      { game: 1, line: 1, move: 3 },
      { game: 2, line: 3, move: 2 },
      GAME,
    ]);
  });
});

test.each([
  ['f5d6a1', 'flips-nothing', 3, 'a1'],
  ['a1 f5 d6', 'flips-nothing', 1, 'a1'],
  ['f5 d6 f5 f6', 'occupied', 3, 'f5'],
  ['f5 d6\nc3 d3\nf5 f4', 'occupied', 5, 'f5'],
  [`${WIPEOUT}a1`, 'game-over', 10, 'a1'],
  [`${WIPEOUT} d3`, 'game-over', 10, 'd3'],
  ['f5 pass f4', 'needless-pass', 2, 'pass'],
  ['f5 -- f4', 'needless-pass', 2, '--'],
  [`${BEFORE_PASS}papae3`, 'needless-pass', 9, 'pass'],
  ['f5 d6 i9 c3', 'unreadable', 3, 'i9'],
  ['f5 d6 i9', 'unreadable', 3, 'i9'],
  ['f5\nd6\ni9', 'unreadable', 3, 'i9'],
  ['f55 d6 c3', 'unreadable', 1, 'f55'],
  ['f5 d66 c3', 'unreadable', 2, 'd66'],
  ['f5d66c3', 'unreadable', 2, 'd66'],
  ['f5d6i9c3', 'unreadable', 3, 'i9'],
  ['f5i9', 'unreadable', 2, 'i9'],
  [`${'-'.repeat(26)}OOX------XO${'-'.repeat(27)} f5d6`, 'other-start', 1, `${'-'.repeat(24)}…`],
  ['f5d6c', 'unreadable', 3, 'c'],
  ['f5 d6 c', 'unreadable', 3, 'c'],
  ['f5 d6 i9 resigned', 'unreadable', 3, 'i9'],
  ['f5 d6 33 c4', 'unreadable', 3, '33'],
  ['f5 d6 ?? c4', 'unreadable', 3, '??'],
  ['f5 d6 с3', 'unreadable', 3, 'с3'],
  ['f5 d6 oops c4', 'unreadable', 3, 'oops'],
  ['f5 then d6 then c4', 'unreadable', 2, 'then'],
  ['f5 d6 (c3 d3) c5', 'unreadable', 3, '('],
  ['1. f5 2. d6 4. c3', 'unreadable', 3, '4'],
  ['[FEN "8/8"]\n1. f5', 'other-start', 1, '[FEN "8/8"]'],
])('%j is refused as %s at move %i', (text, code, move, offending) => {
  const line = code === 'other-start' ? 1 : text.split('\n').length;
  expect(read(text)).toEqual([{ code, game: 1, line, move, text: offending }]);
});

describe('bytes', () => {
  const text = 'Défi\r\nf5 d6\rc3 d3\r\nc4\r\n';
  const little = (source: string) => Buffer.from(source, 'utf16le');
  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['Latin-1', Buffer.from(text.replace(' ', '\u00a0'), 'latin1')],
    ['UTF-16LE with a BOM', little(`\ufeff${text}`)],
    ['UTF-16BE with a BOM', little(`\ufeff${text}`).swap16()],
    ['UTF-16LE', little(text)],
    ['UTF-16BE', little(text).swap16()],
    ['full-width UTF-16', little('ｆ５ｄ６ｃ３ｄ３ｃ４\r\n')],
    [
      'Shift-JIS',
      Buffer.from('8afb9588 0a 8286825482848255 633364336334'.replaceAll(' ', ''), 'hex'),
    ],
  ])('are read as %s', (_, bytes) => {
    expect(read(bytes)).toEqual([GAME]);
  });

  test.each([
    ['André', 'win1252'],
    ['O’Brien', 'win1252'],
    ['高梨悠介', 'cp932'],
    ['김철수', 'cp949'],
    ['王小明', 'gb18030'],
    ['Ann', 'utf16le'],
    ['Ann', 'utf16be'],
  ])('keep the name %s in %s', (white, encoding) => {
    const bytes = iconv.encode(`(;GM[2]SZ[8]PB[Bob]PW[${white}];B[f5];W[d6];B[c3])`, encoding);
    expect(unwrap(readTranscripts(bytes))).toMatchObject([{ white, moves: { length: 3 } }]);
  });

  test('that are both Windows-1252 and Shift-JIS are not read as a shorter game', () => {
    expect(read(Buffer.from('f5\x96d6\x96c3', 'latin1'))).toMatchObject([{ code: 'unreadable' }]);
  });

  test('count lines at CR, LF and CRLF alike', () => {
    expect(read('f5\rd6\r\nc3\na1')).toMatchObject([{ line: 4 }]);
  });

  test.each([
    ['empty', Buffer.from('\ufeff \n')],
    ['no-game', Buffer.from('B2 final')],
    ['binary', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR f5d6', 'latin1')],
    ['too-large', new Uint8Array(MAX_FILE_BYTES + 1)],
  ])('can be refused as %s', (code, bytes) => {
    expect(read(bytes)).toEqual([{ code }]);
  });
});

describe.skipIf(lacksReferenceData())('the reference data', () => {
  const summarise = (input: string | Uint8Array) =>
    unwrap(readTranscripts(input)).map(
      ({ moves, score }) =>
        `${formatTranscript(moves)} ${score ? `${score.black}-${score.white}` : 'unfinished'}`,
    );

  test('every sample gives its answer, in a file or pasted', () => {
    for (const row of referenceLines('othello/transcripts/expected.tsv').slice(1)) {
      const [file, transcript, score] = row.split('\t');
      const bytes = readFileSync(referencePath(`othello/transcripts/${file}`));
      expect(summarise(bytes), file).toEqual([`${transcript} ${score}`]);
      expect(summarise(pasted(bytes.toString())), file).toEqual([`${transcript} ${score}`]);
    }
  });

  test.each(['imports', 'imports-more'])('all of %s give their answers, pasted too', (folder) => {
    for (const row of referenceLines(`othello/${folder}/expected.tsv`).slice(1)) {
      const [file, command, answer] = row.split('\t');
      if (command !== 'check') continue;
      const bytes = readFileSync(referencePath(`othello/${folder}/${file}`));
      expect(summarise(bytes).join(' | '), file).toBe(answer);
      if (file!.endsWith('.wtb')) continue;
      expect(summarise(decodeText(bytes).replace(/\r?\n/g, ' ')).join(' | '), file).toBe(answer);
    }
  });

  test('2,000 tournament games give their scores', () => {
    const games = referenceLines('othello/games.txt');
    expect(summarise(games.join('\n'))).toEqual(games);
  });
});
