import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/core/time.js';
import { legalMoves } from '../../src/games/othello/rules.js';
import { CATALOGUES, LANGUAGES, type Language } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translate.js';
import { BOT_PERMISSIONS, labelsOf, textOf } from '../../src/stand-in/index.js';
import { pliesOf } from '../games/othello/plies.js';
import { randomGame } from '../games/othello/transcript/sample-games.js';
import { boardIn, movesOf, startDuel, tapDuel } from '../support/boards.js';
import { ADMIN_PERMISSIONS, boardSaying, WIPEOUT } from '../support/play.js';
import { statsOf } from '../support/coach.js';
import { setTable } from '../support/table.js';

// The stand-in fails a test for any message over a limit. What the bot itself might have cut to
// fit is looked for by its last words.

const SECRET = 'mmmmmm';
const MISSES = Array.from('rgybwdo').flatMap((peg) => [`${peg}pcmpc`, `cp${peg}cpm`]);

async function localTable(language: Language) {
  const table = await setTable({ startAt: Date.parse('2027-03-01T12:00:00Z') });
  const { discord, channel, ann, bob } = table;
  const admin = discord.member('ada', { permissions: ADMIN_PERMISSIONS });
  /** Switches the server and its members to a language, and gives its translator. */
  function speak(next: Language) {
    const [locale] = CATALOGUES[next].locales;
    for (const reader of [discord.server(), ann, bob, admin]) reader.setLocale(locale);
    return translator(next);
  }
  const t = speak(language);
  const settings = (await admin.in(channel).type('/games-admin settings')).message;
  const state = t('settings.animation.off');
  const label = t('preferences.state', { name: t('settings.animation'), state });
  await admin.in(channel).tap(settings, label);
  return { ...table, admin: admin.in(channel), settings, speak };
}

describe.each(LANGUAGES)('the longest messages in %s', (language) => {
  const t = translator(language);

  test('the largest Mastermind board and its pad', async () => {
    const table = await localTable(language);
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

  test('help, the modal, a list of games to review and the admin’s check', async () => {
    const { ann, admin, channel, discord } = await localTable(language);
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
});

// These take long to set up, so each is set up once and then read in every language.
describe('the longest messages in every language', () => {
  test('a full Othello board, as a picture and as text, and the stats after it', async () => {
    const table = await localTable('en');
    const { ann, bob, channel, speak } = table;
    const { squares } = randomGame(1);
    expect(squares).toHaveLength(60);
    const plies = pliesOf(squares.join(''));
    const widest = Math.max(...plies.map(({ after }) => legalMoves(after).length));
    await startDuel(table);

    for (const [index, { colour, after }] of plies.entries()) {
      speak(LANGUAGES[index % LANGUAGES.length]!);
      const turn = await (colour === 'black' ? ann : bob).tap(boardIn(channel), squares[index]!);
      expect(turn.kind).toBe('update');
      // The most moves on offer, and the most discs of a running game.
      if (legalMoves(after).length < widest && index !== 58) continue;
      for (const language of LANGUAGES) {
        const t = speak(language);
        const { text } = await ann.type('/othello board');
        expect(text).toContain(t('othello.alt.last', { square: squares[index] }));
      }
    }

    for (const language of LANGUAGES) {
      const t = speak(language);
      const board = (await ann.type('/othello board')).message!;
      const lastMove = t('othello.alt.last', { square: squares[59] });
      const { description } = board.files[0]!;
      expect(description).toContain(lastMove);
      expect(description.slice(description.indexOf(lastMove))).toMatch(
        /[a-h][1-8].+[a-h][1-8][.。]$/,
      );
      expect((await ann.type('/othello board as:text')).text).toContain(
        t('board.duration', { duration: '' }),
      );
      expect(await statsOf(table, ann)).toContain(t('stats.title'));
    }

    // Only the board on which a game ends has its last buttons.
    for (const language of LANGUAGES) {
      const t = speak(language);
      const challenge = await ann.type('/othello start @bob colour:black');
      const board = (await bob.tap(challenge.message, t('challenge.accept'))).message!;
      expect(labelsOf(await tapDuel(table, board, movesOf(WIPEOUT)))).toContain(
        t('button.rematch'),
      );
    }
  });

  test('the admin’s list, a full leaderboard page and the daily post', async () => {
    const table = await localTable('en');
    const { admin, discord, channel, speak } = table;
    const results = discord.channel('results');
    await admin.choose(table.settings, results, translator('en')('settings.daily'));
    const players = Array.from({ length: 21 }, (_, n) => discord.member(`${n}`.padEnd(32, '_')));
    const solvers = players.slice(0, 11);
    for (const player of solvers) {
      table.rigSecret('rrrr');
      await player.in(channel).type('/mastermind guess rrrr');
    }
    for (const [n, player] of players.entries()) {
      await player
        .in(discord.channel(`${n}`.padEnd(100, 'x')))
        .type('/othello start level:beginner');
    }

    for (const language of LANGUAGES) {
      const t = speak(language);
      const list = await admin.type('/games-admin list');
      expect(labelsOf(list.message!)).toHaveLength(20);
      expect(list.text).toContain(t('list.more', { count: 1 }));
      const page = await admin.type('/games leaderboard mastermind');
      expect(page.text.match(/\*\*\d+\\_/g)).toHaveLength(10);
      expect(page.text).toContain(t('leaderboard.page', { page: 1, pages: 2 }));
    }

    for (const language of LANGUAGES) {
      const tally = speak(language)('daily.post.tally', { solved: 11, played: 11 });
      table.rigSecret('rrrr');
      for (const player of solvers) await player.in(channel).type('/mastermind daily rrrr');
      table.skip(DAY);
      await table.quiet();
      const post = await discord.until(() =>
        results
          .messages()
          .map(textOf)
          .findLast((it) => it.includes(tally)),
      );
      expect(post.match(/\*\*\d+\\_/g)).toHaveLength(10);
    }
  });
});
