import { describe, expect, it } from 'vitest';
import { reasonScene } from '../../src/games/othello/animation.js';
import { drawBoard } from '../../src/games/othello/picture.js';
import { legalMoves } from '../../src/games/othello/rules.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { plainValue } from '../games/othello/engine/support.js';
import { pliesOf, squaresOf } from '../games/othello/plies.js';
import { randomGame, WIPEOUT } from '../games/othello/transcript/sample-games.js';
import { MIRRORED, SAMPLES } from '../games/othello/transcript/sample-files.js';
import { boardIn, expectRefusal, shows, squaresOn } from '../support/boards.js';
import { answerTo, wordsOf } from '../support/coach.js';
import { setTable, type Table } from '../support/table.js';

/** The engine against itself, but for move 52, c1, which is the worst on the board. */
const BLUNDERED =
  'd3c5f6e3c3d2f3f5c4e2f4g4e6b3c2d6f1e1d1g3a3b4f2g5h5h3h6e7g6g2' +
  'e8d7b6f8c7f7d8c8h1h4c6a6h2b8g7b5a4h8a5a2g8c1b7h7a8a7a1g1b1b2';

const attach = ({ ann }: Table, data: string | Buffer, options = '') =>
  ann.type(`/othello review ${options}`, { file: { name: 'games.txt', data: Buffer.from(data) } });

describe('a review of a game from elsewhere', () => {
  it('finds the blunder that plain search proves, while a live game goes on', async () => {
    const ply = pliesOf(BLUNDERED)[51]!;
    expect(legalMoves(ply.before)).toEqual(squaresOf('c1 g1 b2 h7'));
    const values = legalMoves(ply.before).map((square) => plainValue(ply.before, square));
    expect(values).toEqual([-26, 2, -18, 4]);

    const table = await setTable({ standIn: { rateLimits: true } });
    const { ann, bob, channel, discord } = table;
    const asked = await ann.type(`/othello review ${BLUNDERED}`);
    await bob.type('/othello move d3');
    await discord.until(() => squaresOn(boardIn(channel)).length > 0);

    const review = await answerTo(table, asked);
    expect(review).toMatchObject({ ephemeral: true, content: '' });
    expect(review.embeds[0]!.description).toMatch(/exact from move \d+, and estimates before/);
    expect(textOf(review)).toContain(
      ':\n- **Move 52**: White’s `c1` lost 30 discs. `h7` was better.',
    );
    expect(textOf(review)).toContain('turned on **move 52**: `c1` took White from +4 to −26');
    expect(textOf(review)).toContain('Opening: Perpendicular');
    expect(review.files[0]!.description).toContain('+26 after move 60');
    const edits = discord.writesTo(review);
    expect(edits.slice(1).filter(({ status }) => status !== 200)).toEqual([]);

    const step = await ann.tap(review, 'Move 52');
    expect(step.text).toContain(
      'exactly **30 discs**.\nIt lets Black control the diagonal to the corner `a8`, by `c1 b7`.',
    );
    expect(step.text).toContain('**`h7`** (+4) was better than `c1` (−26).');
    const drawn = {
      code: 'none',
      line: squaresOf('c1 b7'),
      framed: squaresOf('b7 c6 d5 e4 f3 g2 h1'),
      mover: 'white',
      better: squaresOf('h7')[0]!,
    } as const;
    expect(shows(step.message, drawBoard(reasonScene(ply.before, drawn)))).toBe(true);
    expect(labelsOf(step.message!)).not.toContain('Next mistake');
    expect((await ann.tap(step.message, 'First')).text).toContain('estimates Black’s final lead');
  });

  it('refuses a third review at once, and answers the first two', async () => {
    const table = await setTable();
    const turns = await Promise.all(
      [1, 2, 3].map((seed) =>
        table.ann.type(`/othello review ${randomGame(seed, 8).squares.join('')}`),
      ),
    );
    const answers = await Promise.all(turns.map((turn) => wordsOf(table, turn)));
    expect(answers.filter((words) => words.includes('average loss'))).toHaveLength(2);
    expect(answers.filter((words) => words.includes('still working'))).toHaveLength(1);
  });

  it('reads a file as Windows saves it, and keeps its names as text', async () => {
    const table = await setTable();
    const pgn = '\ufeff[Black "@everyone **x**"]\r\n[White "Bo"]\r\n1. F5 D6 2. C3\r\n';
    const words = await wordsOf(table, await attach(table, Buffer.from(pgn, 'utf16le')));
    expect(words).toContain('**Black** `@everyone **x**`: average loss');
  });

  it('counts the games of a file, names a bad one, and reviews any that is picked', async () => {
    const table = await setTable();
    const games = [...Array<string>(28).fill(WIPEOUT), `${WIPEOUT.slice(0, 8)}a1`, 'f5d6c3'];
    const file = games.join('\n');
    const list = await answerTo(table, await attach(table, file));
    expect(list.content).toMatch(/\*\*30 games\*\*.*\n1 of them.*\n.*move 5\*\* of game 29.*`a1`/);
    expect(labelsOf(list)).toHaveLength(25);

    const picked = await wordsOf(table, await table.ann.tap(list, 'Game 2'));
    expect(picked).toContain('+64 after move 9');
    expect(await wordsOf(table, await attach(table, file, 'game:30'))).toContain('after move 3');
    expect(await wordsOf(table, await attach(table, file, 'game:29'))).toContain('`a1` is illegal');
    expect(await wordsOf(table, await attach(table, file, 'game:31'))).toContain('only 30 games');
  });

  it('finds a game among thousands, and keeps its players when it is picked', async () => {
    const table = await setTable();
    const named = (name: string, moves: string) => `[Black "${name}"]\n[White "Bo"]\n${moves}\n`;
    const file = named('Ann', WIPEOUT).repeat(7000) + named('Zoë – **Z**', 'f5d6c3');
    const list = await answerTo(table, await attach(table, file, 'find:zoe'));
    expect(labelsOf(list)).toEqual(['7001. Zoë - **Z** – Bo']);
    const picked = await wordsOf(table, await table.ann.tap(list, labelsOf(list)[0]!));
    expect(picked).toContain('**Black** `Zoë - **Z**`: average loss');
  });

  it('keeps typed moves together, and ignores no option', async () => {
    const table = await setTable();
    const review = async (rest: string) =>
      wordsOf(table, await table.ann.type(`/othello review ${rest}`));
    expect(await review('f5 d6 c3 d3')).toContain('after move 4');
    expect(await review('The whole game: f5 d6 c3 find:f5d6')).toContain('after move 3');
    expect(await review('transcript:f5 find:d6 c3')).toContain('does not fit `d6 c3`');
    expect(await review('f5d6c3 f5f6e6 game:2 find:f5d6')).toContain('does not fit `f5d6`');
    await expect(review('f5d6c3 game:1 game:2')).rejects.toThrow('“game” is given twice');
  });

  it('reviews a game from another start, and plays on from it', async () => {
    const table = await setTable();
    const { ann, channel } = table;
    expect(await wordsOf(table, await attach(table, SAMPLES['GGF from another start']))).toContain(
      'after move 2',
    );
    await ann.type(`/othello start colour:black from:"${MIRRORED} X f4 d3"`);
    await table.discord.until(() => squaresOn(boardIn(channel)).length > 0);
    expect(squaresOn(boardIn(channel)).toSorted()).toEqual(
      ['c3', 'c4', 'c5', 'c6', 'c2'].toSorted(),
    );
    expectRefusal(await table.bob.type('/othello start from:https://example.org/1'), 'never open');
  });

  it('blames nobody for an opening that the file marks as set', async () => {
    const table = await setTable();
    const reviewOf = async (header: string) =>
      wordsOf(table, await attach(table, `${header}\n${WIPEOUT}`));
    expect(await reviewOf('[Event "xot"]')).toMatch(/White’s `\w\d` lost/);
    expect(await reviewOf('[Variant "xot"]')).not.toMatch(/White’s `\w\d` lost/);
  });

  it('names what is wrong with the input', async () => {
    const table = await setTable();
    const { ann } = table;
    expectRefusal(await ann.type('/othello review f5d6f5'), /move 3\*\*.*`f5`.*taken/);
    expectRefusal(await ann.type('/othello review hello'), 'no Othello moves');
    expectRefusal(await ann.type('/othello review game:2'), 'either a `transcript` or a `file`');
    expectRefusal(await attach(table, 'f5', 'f5'), 'either a `transcript` or a `file`');
    expectRefusal(await attach(table, Buffer.alloc(2 * 1024 * 1024 + 1, 32)), 'over 2 MB');
    const picture = await answerTo(table, await attach(table, Buffer.alloc(64)));
    expect(textOf(picture)).toContain('not a text file');
  });
});
