import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { readConfig } from '../../src/config.js';
import { createLog } from '../../src/core/log.js';
import { createClient, logIn } from '../../src/discord/api/client.js';
import { strictStandIn } from '../support/table.js';

it("keeps a server's names and permissions, and none of its prose", async () => {
  const discord = await strictStandIn();
  const { id } = discord.server('large', { scenery: { channels: 2, roles: 1 } });
  const config = readConfig({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
  const client = createClient(config, createLog('silent'));
  onTestFinished(() => client.destroy());
  await logIn(client, config);

  const { channels, roles } = client.guilds.cache.get(id)!;
  const channel = channels.cache.find(({ name }) => name === 'quiet-channel-1')!;
  const role = roles.cache.find((it) => channel.permissionsFor(it).has(Can.ManageMessages))!;
  expect(channel.permissionsFor(roles.everyone).has(Can.ManageMessages)).toBe(false);
  expect(channel.permissionsFor(role).has(Can.ViewChannel)).toBe(true);
  expect(channel.topic).toBeUndefined();
  expect(role.name).toBeUndefined();
});
