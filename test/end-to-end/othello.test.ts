import { ComponentType } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { controlsOf, labelsOf, textOf } from '../../src/stand-in/index.js';
import {
  boardIn,
  embedTitled,
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
  startDuel,
  tapDuel,
} from '../support/boards.js';
import { BLACK_SKIPS, settledOn, WIPEOUT } from '../support/play.js';
import { lacksReferenceData, referenceLines } from '../support/requirements.js';
import { setTable } from '../support/table.js';
import { othello } from '../../src/games/othello/game.js';
import { skippedBy } from '../../src/games/othello/rules.js';

async function duelAfter(transcript: string) {
  const table = await setTable();
  const moves = movesOf(transcript);
  await tapDuel(table, await startDuel(table), moves);
  return { ...table, board: await settledOn(table, moves) };
}

describe('the board', () => {
  test('says all that its picture shows, and offers the legal moves as buttons', async () => {
    const { board, bob } = await duelAfter('d3');

    expect(squaresOn(board)).toEqual(['c3', 'c5', 'e3']);
    expect(textOf(board)).toContain(`**White to move:** ${bob.named}`);
    expect(textOf(board)).toMatch(/Started <t:\d+:R>/);
    expect(board.files[0]?.description).toBe(
      'Othello board. Black has 4: d3, d4, e4, d5. White has 1: e5. ' +
        'Last move: d3. It flipped d4. White may play c3, e3, c5.',
    );
  });

  test('is printed as text on request, and the public one is left alone', async () => {
    const { ann, channel, board } = await duelAfter('');
    const printed = await ann.type('/othello board as:text');

    expect(printed.text.split('\n').slice(0, 11)).toEqual([
      '```',
      '  a b c d e f g h',
      '1 . . . . . . . .',
      '2 . . . . . . . .',
      '3 . . . * . . . .',
      '4 . . * O X . . .',
      '5 . . . X O * . .',
      '6 . . . . * . . .',
      '7 . . . . . . . .',
      '8 . . . . . . . .',
      '```',
    ]);
    expect(channel.messages()).toEqual([board]);
  });

  test('flips only what the move traps', async () => {
    const { board } = await duelAfter('d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2');

    expect(textOf(board)).toContain('It flipped f3, e4.');
    expect(textOf(board)).toMatch(/Black has 15:.*White has 9:/);
  });

  test.each([
    [27, 'd3c5e6e3d6f5f4d2c3d7c6g5g4b6c7g3g6b3b2b1'],
    [33, 'f5d6c4f3c5b4b3e6c6g5f6c7c3d2c2b2f4g4g3g7g6e7d3g2h3b6'],
  ])('offers all of %i moves in selects', async (count, transcript) => {
    const { ann, board } = await duelAfter(transcript);
    const squares = squaresOn(board);
    const last = squares.at(-1)!;

    expect(new Set(squares).size).toBe(count);
    expect(
      controlsOf(board).filter(({ type }) => type === ComponentType.StringSelect),
    ).toHaveLength(2);
    expect(labelsOf(board).slice(-2)).toEqual(['Undo', 'Resign']);
    expect((await ann.suggest('/othello move ')).choices).toHaveLength(25);
    expect((await ann.suggest(`/othello move ${last}`)).choices).toMatchObject([{ value: last }]);
    expect((await ann.tap(board, last)).text).toContain(`Black played \`${last}\``);
  });
});

describe('a typed move', () => {
  test('is read in any case, with spaces or punctuation, or in full-width text', async () => {
    const table = await setTable();
    await startDuel(table);
    for (const [place, square] of ['D3', ' c 3 ', 'b-3.', 'ｄ２'].entries()) {
      await (place % 2 === 0 ? table.ann : table.bob).type('/othello move', { square });
    }
    expect(await settledOn(table, movesOf('d3c3b3d2'))).toBeDefined();
  });

  test('is suggested from the legal ones', async () => {
    const { ann, bob } = await duelAfter('d3');
    const values = async (line: string) => (await bob.suggest(line)).choices.map((it) => it.value);

    expect(await values('/othello move ')).toEqual(['c3', 'c5', 'e3']);
    expect(await values('/othello move Ｃ')).toEqual(['c3', 'c5']);
    expect((await ann.suggest('/othello move z')).choices).toEqual([]);
  });

  test('is refused in private with the reason and the legal moves', async () => {
    const { ann, bob, channel, board } = await duelAfter('');

    expectRefusal(await ann.type('/othello move d4'), /`d4` is already taken.*c4, d3, e6, f5/s);
    expectRefusal(await ann.type('/othello move A1'), /`a1` flips nothing.*c4, d3, e6, f5/s);
    expectRefusal(await ann.type('/othello move z9'), /`z9` is not a square.*c4, d3, e6, f5/s);
    expectRefusal(await bob.type('/othello move d3'), `${ann.named} is to move`);
    expect(channel.messages()).toEqual([board]);
  });
});

describe('a pass', () => {
  test('is automatic, with a notice that the next move clears', async () => {
    const { bob, board } = await duelAfter(BLACK_SKIPS);

    expect(embedTitled(board, /skips/)?.title).toBe('Black skips a turn');
    expect(textOf(board)).toMatch(/Black has 17:.*White has 3:/);
    expect(squaresOn(board)).toEqual(['b4', 'c3', 'g3']);
    expect((await bob.tap(board, 'c3')).text).not.toContain('skips');
  });
});

describe('the final score', () => {
  test.each([
    [WIPEOUT, /Black wins.*Black 13 – 0 White.*Official score 64–0 .*to the winner/s],
    ['f5f4c3e6f7g6g4e8g8g5h5', /Black wins.*Black 14 – 1 White.*Official score 63–1/s],
    ['f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g3f2f1a1c5', /draw.*Official score 32–32 .*are shared/s],
  ])('of %s comes with a rematch, and no skip notice', async (transcript, result) => {
    const table = await duelAfter(transcript);

    expect(await finalScore(table)).toMatch(result);
    expect(textOf(table.board)).not.toContain('skips');
    expect(labelsOf(table.board)).toContain('Rematch');
    expect(labelsOf(table.board).join()).not.toMatch(/[a-h][1-8]|Undo|Resign|Hint/);
  });

  test('stops the clock, and can be seen again as a picture or as text', async () => {
    const table = await duelAfter(WIPEOUT.slice(0, -2));
    table.skip(7 * MINUTE);
    await table.ann.tap(table.board, 'f4');

    expect(await finalScore(table)).toContain('Played for 7 min');
    expect(textOf(boardIn(table.channel)!)).not.toContain('<t:');
    expect((await table.eve.type('/othello board')).text).toContain('Final score: Black wins');
    expect((await table.eve.type('/othello board as:text')).text).toContain('Official score 64–0');
    expectRefusal(await table.ann.tap(table.board, 'f4'), 'That game is over');
  });
});

// The rules alone replay all 2,000 of these, in test/games/othello/rules.test.ts.
describe.skipIf(lacksReferenceData())('a tournament game', () => {
  const hasPass = (moves: string[]) => othello.start({ opening: moves }).plies.some(skippedBy);

  test.each([
    ['fills the board', true],
    ['leaves empty squares', false],
  ])('that %s reaches its score, with a notice for each pass', async (_, isFull) => {
    const { moves, score } = referenceLines('othello/games.txt')
      .map((line) => line.split(' '))
      .map(([transcript, result]) => ({ moves: movesOf(transcript!), score: result!.split('-') }))
      .find((game) => (game.moves.length === 60) === isFull && hasPass(game.moves))!;
    // Under pressure the bot skips its animations, so that each move costs one picture.
    const table = await setTable({ isUnderPressure: () => true });

    let board = await startDuel(table);
    for (const [place, ply] of othello.start({ opening: moves }).plies.entries()) {
      const mover = ply.colour === 'black' ? table.ann : table.bob;
      board = (await mover.tap(board, moves[place]!)).message!;
      expect(embedTitled(board, /skips/) !== undefined).toBe(skippedBy(ply) !== null);
    }
    const [black, white] = score;
    expect(await finalScore(table)).toContain(
      isFull ? `Black ${black} – ${white} White` : `Official score ${black}–${white}`,
    );
    // Sixty edits have left one picture.
    expect((await settledOn(table, moves)).files).toHaveLength(1);
  });
});
