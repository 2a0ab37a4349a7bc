import { parse } from 'discord-markdown-parser';
import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { memberName } from '../../src/discord/messages/format.js';
import { openStore } from '../../src/store/store.js';
import { textOf } from '../../src/stand-in/index.js';
import { finalScore, movesOf, startDuel, tapDuel } from '../support/boards.js';
import { boardSaying, RATED_WIPEOUT } from '../support/play.js';
import { setTable } from '../support/table.js';

test.each([
  '**bold** __and__ ~~so~~ ||on||',
  '`code` \\',
  '<@100000000000000001> @everyone',
  '[free](https://example.com)',
  'https://example.com :smile:',
  '# heading',
  '<t:1:R> </games help:1>',
])('the name %s stays text', (name) => {
  const [strong, ...rest] = parse(memberName({ id: '1', name }), 'extended');
  expect(rest).toEqual([]);
  const parts: { type: string; content: string }[] = strong!.content;
  expect(parts.filter(({ type }) => type !== 'text')).toEqual([]);
  expect(parts.map(({ content }) => content).join('')).toBe(name);
});

test('a name cannot turn its line round, or break it', () => {
  expect(memberName({ id: '1', name: '\u202Eann\n\u2067' })).toBe('**ann**');
  expect(memberName({ id: '1', name: 'سارة' })).toBe('**\u2068سارة\u2069**');
  expect(memberName({ id: '1', name: '\u202E' })).toBe('<@1>');
});

test('a duel names its players everywhere, and mentions only whom it pings', async () => {
  const table = await setTable();
  const { ann, bob, channel } = table;
  await tapDuel(table, await startDuel(table), movesOf(RATED_WIPEOUT));
  await finalScore(table);
  // Nothing is left in memory, so these come from the database.
  await table.restart();
  await table.eve.type('/games leaderboard othello');
  await table.eve.type('/games stats @bob');

  const texts = channel.messages().map(textOf);
  expect(texts.join()).not.toContain('<@');
  expect(texts.map((text) => text.includes(bob.named))).toEqual([true, true, true]);
  const { message } = await table.eve.type('/othello export');
  expect(String(message!.files[0]!.data)).toContain('PB[ann]PW[bob]');

  const challenge = (await ann.type('/othello start @bob')).message!;
  expect(challenge.content).toBe(`${ann.named} challenges ${bob.mention} to Othello.`);
  expect(challenge.notified).toEqual([bob.id]);
});

test('a player stored with no name still shows, and gets one by playing', async () => {
  const table = await setTable();
  const { ann, bob } = table;
  await startDuel(table);
  await table.restart(async () => {
    const store = await openStore(table.config.databaseUrl, GAMES);
    const match = (await store.matches.inSlot('othello', table.channel.id))!;
    const seats = [
      { kind: 'member', id: ann.id },
      { kind: 'member', id: bob.id },
    ] as const;
    await store.matches.save(match, { ...match, seats });
    await store.close();
  });

  await ann.type('/othello move d3');
  await boardSaying(table, `⚫ ${ann.named}\u2003⚪ ${bob.mention}`);
  await bob.type('/othello move c3');
  expect(textOf(await boardSaying(table, 'White played'))).toContain(`⚪ ${bob.named}`);
});
