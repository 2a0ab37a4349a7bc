import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { CATALOGUES, LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translate.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { randomGame } from '../games/othello/transcript/sample-games.js';
import { boardIn, tapDuel } from '../support/boards.js';
import { ADMIN_PERMISSIONS, boardSaying } from '../support/play.js';
import { statsOf } from '../support/coach.js';
import { setTable } from '../support/table.js';

// The stand-in fails a test for any message over a limit. What the bot itself might have cut to
// fit is looked for by its last words.

const SECRET = 'mmmmmm';
const MISSES = Array.from('rgybwdo').flatMap((peg) => [`${peg}pcmpc`, `cp${peg}cpm`]);

describe.each(LANGUAGES)('the longest messages in %s', (language) => {
  const t = translator(language);
  const [locale] = CATALOGUES[language].locales;

  async function localTable() {
    const table = await setTable({ startAt: Date.parse('2027-03-01T12:00:00Z') });
    const { discord, channel, ann, bob } = table;
    for (const reader of [discord.server(), ann, bob]) reader.setLocale(locale);
    const admin = discord.member('ada', { locale, permissions: ADMIN_PERMISSIONS }).in(channel);
    const settings = (await admin.type('/games-admin settings')).message;
    const state = t('settings.animation.off');
    await admin.tap(settings, t('preferences.state', { name: t('settings.animation'), state }));
    return { ...table, admin, settings };
  }

  test('the largest Mastermind board and its pad', async () => {
    const table = await localTable();
    const { ann, bob, channel } = table;
    table.rigSecret(SECRET);
    await ann.type('/mastermind start pegs:6 colours:10 guesses:15');
    for (const code of MISSES) {
      table.skip(MINUTE);
      await ann.type(`/mastermind guess ${code}`);
    }
    const board = await boardSaying(table, t('mastermind.left', { count: 1 }));
    let pad = await bob.tap(board, t('mastermind.button.guess'));
    for (const peg of SECRET) pad = await bob.tap(pad.message, t(`peg.${peg}`));
    pad = await bob.tap(pad.message, t('mastermind.pad.submit'));
    const title = t('mastermind.final.cracked', { count: 15 });
    expect(pad.text).toContain(title);
    await boardSaying(table, t('mastermind.alt.open', { code: SECRET }));

    channel.setBotPermissions(BOT_PERMISSIONS & ~Can.EmbedLinks);
    const plain = (await ann.type('/mastermind board')).message!;
    expect(plain.embeds).toEqual([]);
    expect(plain.content).toContain(title);
    expect(plain.content).toContain(t('board.duration', { duration: '' }));
  });

  test('a full Othello board, as a picture and as text, and the stats after it', async () => {
    const table = await localTable();
    const { ann, bob, channel } = table;
    const { squares } = randomGame(1);
    expect(squares).toHaveLength(60);
    const challenge = await ann.type('/othello start @bob');
    let board = (await bob.tap(challenge.message, t('challenge.accept'))).message!;
    board = await tapDuel(table, board, squares);

    const lastMove = t('othello.alt.last', { square: squares[59] });
    const { description } = (await boardSaying(table, lastMove)).files[0]!;
    expect(description.slice(description.indexOf(lastMove))).toMatch(
      /[a-h][1-8].+[a-h][1-8][.。]$/,
    );
    expect(labelsOf(boardIn(channel)!)).toContain(t('button.rematch'));
    expect((await ann.type('/othello board as:text')).text).toContain(
      t('board.duration', { duration: '' }),
    );
    expect(await statsOf(table, ann)).toContain(t('stats.title'));
  });

  test('help, the modal, a list of games to review and the admin’s check', async () => {
    const { ann, admin, channel, discord } = await localTable();
    expect((await ann.type('/games help')).text).toContain(t('help.othello.alt'));
    expect((await ann.type('/games about')).text).toContain(t('about.credits-text'));
    expect((await ann.type('/games preferences')).text).toContain(t('preferences.note'));
    expect((await ann.type('/mastermind challenge @bob')).kind).toBe('modal');

    const names = `[Black "${'B'.repeat(60)}"]\n[White "${'W'.repeat(60)}"]\n`;
    const games = `${names}${randomGame(1).squares.join(' ')}\n\n`.repeat(30);
    const file = { name: 'games.pgn', data: Buffer.from(`${games}${names}f5 f5`) };
    const asked = await ann.type('/othello review', { file });
    const list = await discord.until(() => asked.current()?.components[0] && asked.current());
    expect(labelsOf(list)).toHaveLength(25);
    expect(list.content).toContain(t('coach.pick.more', { listed: 25 }));

    channel.setBotPermissions(0n);
    expect((await admin.type('/games-admin check')).text).toContain(
      t('permission.CreatePublicThreads.cost'),
    );
  });

  test('the admin’s list, a full leaderboard page and the daily post', async () => {
    const table = await localTable();
    const { admin, discord, channel } = table;
    const results = discord.channel('results');
    await admin.choose(table.settings, results, t('settings.daily'));
    const players = Array.from({ length: 21 }, (_, n) => discord.member(`${n}`.padEnd(32, '_')));
    for (const player of players.slice(0, 11)) {
      table.rigSecret('rrrr');
      await player.in(channel).type('/mastermind guess rrrr');
      if (player === players[0]) table.rigSecret('rrrr');
      await player.in(channel).type('/mastermind daily rrrr');
    }
    for (const [n, player] of players.entries()) {
      await player
        .in(discord.channel(`${n}`.padEnd(100, 'x')))
        .type('/othello start level:beginner');
    }

    const list = await admin.type('/games-admin list');
    expect(labelsOf(list.message!)).toHaveLength(20);
    expect(list.text).toContain(t('list.more', { count: 1 }));
    const page = await admin.type('/games leaderboard mastermind');
    expect(page.text.match(/\*\*\d+\\_/g)).toHaveLength(10);
    expect(page.text).toContain(t('leaderboard.page', { page: 1, pages: 2 }));

    table.skip(DAY * 0.6);
    await table.quiet();
    const post = textOf(await discord.until(() => results.messages()[0]));
    expect(post).toContain(t('daily.post.tally', { solved: 11, played: 11 }));
    expect(post.match(/\*\*\d+\\_/g)).toHaveLength(10);
  });
});
