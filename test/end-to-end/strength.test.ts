import { describe, expect, test } from 'vitest';
import { labelsOf } from '../../src/stand-in/index.js';
import { boardIn, expectRefusal, finalScore } from '../support/boards.js';
import { annsTurn, changeSetting, resignAfterAMove } from '../support/play.js';
import { setTable } from '../support/table.js';

describe('auto', () => {
  test('starts gently, follows a resignation, and is the member’s own everywhere', async () => {
    const table = await setTable();
    const { ann, bob, discord } = table;
    expect((await ann.type('/othello start')).text).toContain('Computer (auto, strength 2)');
    expect(await resignAfterAMove(table)).toContain('**ann** moves down to **strength 1**.');
    expect(labelsOf(boardIn(table.channel)!)).not.toContain('Easier');

    await table.restart();
    expect((await ann.tap(boardIn(table.channel), 'Rematch')).text).toContain('auto, strength 1');
    const elsewhere = discord.server('Other').channel();
    expect((await ann.in(elsewhere).type('/othello move d3')).text).toContain('strength 1');
    expect((await bob.in(bob.dm()).type('/othello start')).text).toContain('strength 2');

    const stats = await ann.type('/games stats');
    expect(stats.text).toMatch(/\*\*strength 1\*\* of 20.*Against auto: 0 won, 0 drawn, 1 lost/s);
    expect(stats.message!.files[0]!.description).toBe(
      'A graph of the Othello strength, from 2 to 1.',
    );
  });

  test('is forgotten on request', async () => {
    const table = await setTable();
    const { ann, discord } = table;
    await ann.type('/othello start');
    await resignAfterAMove(table);
    const answer = await ann.tap(
      (await ann.type('/games forget')).message,
      'Yes, erase everything',
    );
    await discord.until(() => answer.current()?.content.startsWith('Done'));
    expect((await ann.type('/othello start')).text).toContain('strength 2');
  });

  test('gives way to a server’s level, unless it is asked for', async () => {
    const table = await setTable();
    await changeSetting(table, 'Default level: club');
    const { ann, bob, discord } = table;
    expect((await ann.type('/othello start')).text).toContain('Computer (club)');
    const other = bob.in(discord.channel('other'));
    expect((await other.type('/othello start level:auto')).text).toContain('auto, strength 2');
  });
});

describe('a fixed level', () => {
  test('offers Easier and Harder, and leaves auto alone', async () => {
    const table = await setTable();
    const { ann, bob, channel } = table;
    await ann.type('/othello start level:casual colour:white');
    expect(await resignAfterAMove(table)).not.toContain('strength');
    expectRefusal(await bob.tap(boardIn(channel), 'Easier'), /play/);

    const easier = await ann.tap(boardIn(channel), 'Easier');
    expect(easier.text).toContain('⚫ Computer (strength 6)');
    await resignAfterAMove(table);
    expect((await ann.tap(boardIn(channel), 'Rematch')).text).toContain('⚪ Computer (strength 6)');
    await resignAfterAMove(table);
    expect((await ann.tap(boardIn(channel), 'Harder')).text).toContain('Computer (strength 7)');
    const { text } = await ann.type('/games stats');
    expect(text).toContain('Against chosen strengths: 0 won, 0 drawn, 2 lost');
    expect(text).not.toContain('of 20');
  });

  test('has nothing easier than 1, and keeps its strength in a thread', async () => {
    const table = await setTable();
    const { ann, bob, channel, discord } = table;
    await ann.type('/othello start strength:1');
    await annsTurn(table);
    const busy = await bob.type('/othello start strength:13');
    await bob.tap(busy.message, labelsOf(busy.message!)[0]!);
    const board = await discord.until(() => channel.threads().map(boardIn)[0]);
    expect(board.embeds[0]!.description).toContain('Computer (strength 13)');

    await resignAfterAMove(table);
    await finalScore(table);
    expect(labelsOf(boardIn(channel)!).slice(0, 3)).toEqual(['Rematch', 'Harder', 'Review']);
  });

  test('is one thing, and only for the computer', async () => {
    const { ann } = await setTable();
    expectRefusal(await ann.type('/othello start level:club strength:3'), 'Give only one');
    expectRefusal(await ann.type('/othello start @bob strength:3'), '`strength` is for games');
  });
});
