import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/stand-in/index.js';
import { boardIn, shows, squaresOn, truePicture } from '../support/boards.js';
import { launch, launchBot } from '../support/process.js';
import { scratchFolder, strictStandIn, takeOver } from '../support/table.js';

describe('the built program', () => {
  test('starts from a .env that Notepad saved, prints its links, and spaces its edits', async () => {
    const discord = await strictStandIn({ rateLimits: true });
    const folder = scratchFolder();
    const settings = [`DISCORD_TOKEN="Bot ${discord.token}"`, `DISCORD_API_URL=${discord.apiUrl}`];
    writeFileSync(join(folder, '.env'), `\uFEFF${settings.join('\r\n')}\r\n`);
    const bot = launch({ args: [], folder, environment: { DISCORD_API_URL: discord.apiUrl } });
    const link = new URL(await bot.prints(/https:\S+oauth2\S+(?=\n)/));

    expect(link.origin + link.pathname).toBe('https://discord.com/oauth2/authorize');
    expect(Object.fromEntries(link.searchParams)).toEqual({
      client_id: discord.botId,
      scope: 'bot applications.commands',
      permissions: '309237697536',
    });
    const forAccounts = new URL(await bot.prints(/https:\S+integration_type\S+(?=\n)/));
    expect(Object.fromEntries(forAccounts.searchParams)).toEqual({
      client_id: discord.botId,
      integration_type: '1',
      scope: 'applications.commands',
    });

    const channel = discord.channel();
    const ann = discord.member('ann').in(channel);
    const board = (await ann.type('/othello start level:classic')).message;
    let moves: string[] = [];
    const gaps = [];
    // Twice, because a bot that is still warming up may go straight to the last frame.
    for (const pair of [
      ['d3', 'c3'],
      ['b3', 'b2'],
    ]) {
      const before = discord.writesTo(board).length;
      await ann.tap(boardIn(channel), pair[0]!);
      const picture = truePicture((moves = [...moves, ...pair]));
      await discord.until(() => shows(boardIn(channel), picture));
      const times = discord
        .writesTo(board)
        .slice(before)
        .map(({ at }) => at);
      expect(times.length).toBeLessThanOrEqual(5);
      gaps.push(...times.slice(1).map((at, place) => at - times[place]!));
    }
    expect(gaps).not.toEqual([]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(500);
    expect(bot.output.stdout + bot.output.stderr).not.toContain(discord.token);
  });

  test('loses nothing to kill -9: moves stay, old buttons work, and the computer moves', async () => {
    const discord = await strictStandIn();
    const first = await launchBot(discord);
    const [duel, solo] = [discord.channel('duel'), discord.channel('solo')];
    const [ann, bob] = [discord.member('ann'), discord.member('bob')];
    const accepted = await bob
      .in(duel)
      .tap((await ann.in(duel).type('/othello start @bob')).message, 'Accept');
    await ann.in(solo).type('/othello start level:master opening:true');
    const opened = await discord.until(() => squaresOn(boardIn(solo)).length > 0 && boardIn(solo));

    await ann.in(duel).type('/mastermind guess rrgg');
    const moved = await ann.in(duel).tap(accepted.message, 'd3');
    await ann.in(solo).tap(opened, squaresOn(opened)[0]!);
    await first.kill('SIGKILL');
    expect(textOf(boardIn(solo)!)).toContain('White is thinking');

    await takeOver(discord, join(first.folder, 'data/pinflip.db'));
    await discord.until(() => textOf(boardIn(solo)!).includes('Black to move'));
    await discord.until(() => shows(moved.current(), truePicture(['d3'])));
    expect((await bob.in(duel).tap(moved.message, 'c3')).text).toContain('White played `c3`');
    expect((await bob.in(duel).type('/mastermind guess rrgg')).text).toContain('already guessed');

    const names = discord.world.commands.get('global')!.map(({ name }) => name);
    expect(names.sort()).toEqual(['games', 'games-admin', 'mastermind', 'othello']);
  });

  test.each([
    ['no token', { DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
    ['a rejected token', { DISCORD_TOKEN: 'wrong.token' }, 'rejected DISCORD_TOKEN'],
    ['a bad setting', { SHARD_COUNT: 'two' }, 'SHARD_COUNT must be a whole number'],
    ['several bad settings', { WORKERS: '0', LOG_LEVEL: 'loud' }, /WORKERS.*LOG_LEVEL/],
    ['a file that is no database', { DATABASE_URL: 'notes.txt' }, 'DATABASE_URL'],
  ])('with %s says so in one line, and fails', async (_, settings, words) => {
    const discord = await strictStandIn();
    const folder = scratchFolder();
    writeFileSync(join(folder, 'notes.txt'), 'Not a database. '.repeat(20));
    const environment = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      ...settings,
    };
    const { code, stdout, stderr } = await launch({ folder, environment }).exited;

    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(words)]);
  });
});
