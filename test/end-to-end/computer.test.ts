import { describe, expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { SEATS } from '../../src/core/game.js';
import { othello } from '../../src/games/othello/game.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { openStore } from '../../src/store/store.js';
import {
  boardIn,
  embedTitled,
  expectRefusal,
  finalScore,
  movesOf,
  squaresOn,
} from '../support/boards.js';
import {
  annsTurn,
  BLACK_SKIPS,
  boardSaying,
  playClassic,
  settledOn,
  withClassicReplies,
} from '../support/play.js';
import { setTable } from '../support/table.js';

describe('a game against the computer', () => {
  test('starts from a legal first move, and not from another', async () => {
    const table = await setTable();
    const { ann, channel } = table;

    expectRefusal(await ann.type('/othello move a1'), /No game is running.*c4, d3, e6, f5/s);
    expect(channel.messages()).toEqual([]);
    expect((await ann.type('/othello move d3')).text).toContain('Computer (auto, strength 2)');
    expect(textOf(await annsTurn(table))).toContain('White played');
  });

  test('has the computer open when the member is White', async () => {
    const table = await setTable();
    await table.ann.type('/othello start level:classic colour:white');

    expect(squaresOn(await settledOn(table, ['d3']))).toEqual(['c3', 'c5', 'e3']);
  });

  test('is played to the end, and the computer can win it', async () => {
    const table = await setTable();
    await playClassic(table, movesOf('f5e3g5c7g4c5f2e7g3'));

    expect(await finalScore(table)).toMatch(/White wins.*🏆 Computer \(classic\)/s);
    expect(embedTitled(boardIn(table.channel), /skips/)).toBeUndefined();
  });

  test('gives one skip notice when the computer moves again', async () => {
    const table = await setTable();
    const { board } = await playClassic(table, movesOf('d3c4c2a2c6f5c8e2c1'));

    expect(board.embeds.filter(({ title }) => title?.includes('skips'))).toMatchObject([
      { description: 'Black had no legal move, so White played `b1`, `f2`.' },
    ]);
    expect((await table.ann.tap(board, squaresOn(board)[0]!)).text).not.toContain('Black skips');
  });

  test('moves again after the reported pass, with one notice', async () => {
    const table = await setTable();
    const { message } = await table.ann.type('/othello start level:classic');
    const moves = movesOf(BLACK_SKIPS);
    // No level would choose these moves, so they are put on record while the bot is down.
    await table.restart(async () => {
      const store = await openStore(table.config.databaseUrl, GAMES);
      const match = (await store.matches.inSlot('othello', table.channel.id))!;
      const made = moves.map((text, place) => ({ text, seat: SEATS[place % 2]!, by: null }));
      await store.matches.save(match, { ...match, moves: made, turn: 1, version: 99 });
      await store.close();
    });
    const board = await settledOn(table, withClassicReplies(moves));

    expect(board.id).toBe(message?.id);
    expect(textOf(board).match(/skips/g)).toHaveLength(1);
    expect(textOf(board)).toContain('Black to move');
  });

  test('answers the member first, however long the computer thinks', async () => {
    const table = await setTable();
    await table.ann.type('/othello start level:master opening:true');
    const board = await annsTurn(table);
    const turn = await table.ann.tap(board, squaresOn(board)[0]!);

    expect(turn.kind).toBe('update');
    expect(turn.text).toContain('White is thinking');
    expect(squaresOn(turn.message)).toEqual([]);
    expect(textOf(await annsTurn(table))).toContain('White played');
  });

  test('can be won at the easiest level by a newcomer who knows only to take corners', async () => {
    const table = await setTable({ isUnderPressure: () => true, frameGapMs: 0 });
    let result = '';
    for (let games = 0; games < 6 && !result.includes('Black wins'); games += 1) {
      await table.ann.type('/othello start level:beginner');
      for (
        let board = await annsTurn(table);
        squaresOn(board).length > 0;
        board = await annsTurn(table)
      ) {
        const squares = squaresOn(board);
        await table.ann.tap(board, squares.find((it) => /[ah][18]/.test(it)) ?? squares[0]!);
      }
      result = await finalScore(table);
    }
    expect(result).toContain('Black wins');
  });

  test('starts from a different position for each `opening`', async () => {
    const table = await setTable();
    const positions = new Set<string | undefined>([undefined]);
    for (const name of ['one', 'two', 'three']) {
      const place = table.discord.channel(name);
      await table.ann.in(place).type('/othello start opening:true');
      const board = await boardSaying(table, 'Black to move', place);
      expect(textOf(board)).not.toContain('Black has 2: e4, d5.');
      expect(labelsOf(board)).not.toContain('Undo');
      positions.add(board.files[0]?.description);
    }
    expect(positions.size).toBe(4);
  });
});

describe('undo against the computer', () => {
  test('is free, takes back the answer too, and kills the old buttons', async () => {
    const table = await setTable();
    const { ann, eve } = table;
    const { board } = await playClassic(table, ['d3', 'c4']);

    expectRefusal(await eve.tap(board, 'Undo'), 'not playing');
    await ann.tap(board, 'Undo');
    await settledOn(table, withClassicReplies(['d3']));
    expectRefusal(await ann.tap(board, 'Undo'), 'moved on');
    await ann.type('/othello undo');
    expect(squaresOn(await settledOn(table, []))).toEqual(['c4', 'd3', 'e6', 'f5']);
    expectRefusal(await ann.type('/othello undo'), 'nothing to undo');
  });

  test('drops the move that the computer was thinking of', async () => {
    const table = await setTable();
    await table.ann.type('/othello start level:expert');
    await table.ann.type('/othello move d3');
    await table.ann.type('/othello undo');
    await table.ann.type('/othello move f5');
    const answered = textOf(await boardSaying(table, 'White played'));
    const reply = /White played `(..)`/.exec(answered)![1]!;

    expect(othello.play(othello.start({ opening: ['f5'] }), reply).ok).toBe(true);
    expect(await settledOn(table, ['f5', reply])).toBeDefined();
  });
});

test('a rematch against the computer swaps colours and keeps the level', async () => {
  const table = await setTable();
  const { board } = await playClassic(table, movesOf('e6d3f5f3e3'));

  expectRefusal(await table.eve.tap(board, 'Rematch'), 'not playing');
  const rematch = await table.ann.tap(board, 'Rematch');
  expect(rematch.text).toContain(`⚫ Computer (classic)\u2003⚪ ${table.ann.named}`);
  expect((await settledOn(table, ['d3'])).id).toBe(rematch.message?.id);
});
