import { expect, test } from 'vitest';
import { readConfig } from '../../src/config.js';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { pauseBeforeLogin } from '../../src/operations/logins.js';
import { eventually } from '../support/probes.js';
import { launch, launchBot } from '../support/process.js';
import { strictStandIn } from '../support/table.js';

test.each([1, 4, 16])('a day of crashes with %i shards never uses up the logins', (shards) => {
  const config = readConfig({ DISCORD_TOKEN: 'token' });
  const limit = { total: 1000, remaining: 1000, reset_after: 24 * HOUR, max_concurrency: 1 };
  const pause = () => pauseBeforeLogin({ url: '', shards, session_start_limit: limit }, config);
  expect(pause()).toBe(0);
  while ((limit.reset_after -= pause() + MINUTE / 6) > 0) limit.remaining -= shards;
  expect(limit.remaining).toBeGreaterThanOrEqual(100);
});

test('with few logins left, a start says so and waits, and SIGTERM ends the wait', async () => {
  const discord = await strictStandIn({ logins: { remaining: 20, reset_after: HOUR } });
  const bot = launch({
    environment: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
  });
  await eventually(() => bot.output.stderr).toMatch(/"remaining":20,"minutes":60/);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stdout: '' });
  expect(discord.requests.map(({ route }) => route)).toEqual(['/gateway/bot']);
});

test('a start goes on after its wait, and with User Install off there is no link for an account', async () => {
  const discord = await strictStandIn({
    logins: { remaining: 20, reset_after: 50 },
    application: { integration_types_config: { 0: {} } },
  });
  const bot = await launchBot(discord);
  await discord.until(() => discord.requests.some(({ route }) => route === '/applications/@me'));
  await discord.member('ann').in(discord.channel()).type('/games about');
  expect(bot.output.stdout.match(/https:/g)).toHaveLength(1);
});
