import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/stand-in/index.js';

export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const COMMANDS = [
  {
    name: 'toy',
    description: 'A toy',
    contexts: [0, 1, 2],
    integration_types: [0, 1],
    options: [
      option(1, 'ping'),
      option(1, 'say', { options: [option(3, 'text', { required: true, autocomplete: true })] }),
      option(1, 'mix', {
        options: [
          option(6, 'who'),
          option(3, 'size', { choices: [{ name: 'Very big', value: 'big' }] }),
          option(4, 'count', { min_value: 1, max_value: 9 }),
          option(5, 'loud'),
          option(7, 'where'),
          option(11, 'file'),
        ],
      }),
    ],
  },
  { name: 'admin', description: 'For managers', default_member_permissions: '32' },
];

export const button = (id, more = {}) => ({ type: 2, style: 1, custom_id: id, label: id, ...more });
export const row = (...components) => ({ type: 1, components });
export const picture = (name) => ({
  name,
  attachment: Buffer.from(name),
  description: `A ${name}`,
});

export async function logIn(discord, { rest = {}, ...options } = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: discord.apiUrl, ...rest },
    ...options,
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.rest.put(`/applications/${discord.botId}/commands`, { body: COMMANDS });
  return client;
}

/** A stand-in with a real client logged in, whose interactions the test answers itself. */
export async function setUp(options = {}, clientOptions = {}) {
  const discord = await startStandIn({ deadline: 60_000, ...options });
  onTestFinished(() => discord.stop());
  const channel = discord.channel();
  const client = await logIn(discord, clientOptions);
  const ann = discord.member('ann');

  /** Does something as a member, and gives the bot's interaction and the member's pending turn. */
  async function receive(act = () => ann.in(channel).type('/toy ping')) {
    const arrived = once(client, 'interactionCreate');
    const turn = act();
    const [interaction] = await Promise.race([arrived, turn.then(() => arrived)]);
    return { interaction, turn };
  }

  async function reply(body, act?) {
    const { interaction, turn } = await receive(act);
    await interaction.reply(body);
    return { interaction, turn: await turn };
  }

  return { discord, channel, client, ann, receive, reply };
}
