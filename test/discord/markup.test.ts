import { parse } from 'discord-markdown-parser';
import { expect, test } from 'vitest';
import { countMarkup } from '../../src/core/markup.js';
import { memberName } from '../../src/discord/messages/format.js';
import { sparingMarkup } from '../../src/discord/messages/markup.js';

const piecesIn = (nodes) =>
  nodes.reduce(
    (sum, { type, content }) =>
      sum +
      Number(!['text', 'br'].includes(type)) +
      (Array.isArray(content) && !/url|link/.test(type) ? piecesIn(content) : 0),
    0,
  );

test.each([
  'Plain, 1 of 2',
  '**Ann 🐈‍⬛🇫🇷**: **3** 🟩🔶⬜ 🏳️ 👍🏽',
  '`rrgg 🔴` and \\*\\*no\\*\\*\n```\n🔴 **a**\n```',
  '<@100000000000000001> <#100000000000000001> <t:1:R> </games help:100000000000000001>',
  '[Board](https://discord.com/channels/1/2/3)',
])('%j has as many pieces as a parser of Discord’s markdown finds', (text) => {
  expect(countMarkup(text)).toBe(piecesIn(parse(text, 'extended')));
});

test.each([
  [10, '**a\\*🐈🐈🐈** 🚪'],
  [60, '**a\\*🐈** 🚪'],
  [90, 'a\\*🐈 🚪'],
])('in a list of %i, a member is %j', (length, line) => {
  const list = (text: string) => Array(length).fill(text).join('\n');
  const description = list(`${memberName({ id: '1', name: 'a*🐈🐈🐈' })} 🚪`);
  expect(sparingMarkup({ embeds: [{ description }] }).embeds![0]!.description).toBe(list(line));
});
