import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, GatewayIntentBits, MessageFlags } from 'discord.js';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/playground.js';
import { HUMAN_TAP_GAP_MS } from '../../src/stand-in/tap-times.js';
import { drawLogo } from '../../src/render/logo.js';
import { button, option, row } from '../stand-in/toy-bot.js';

const logo = drawLogo();

const COMMANDS = [
  option(1, 'card', { description_localizations: { fr: 'Une carte' } }),
  option(1, 'echo', { options: [option(3, 'text', { required: true, autocomplete: true })] }),
  option(1, 'paint', {
    options: [option(3, 'colour', { choices: [{ name: 'Deep red', value: 'red' }] })],
  }),
  option(1, 'shout', { options: [option(11, 'file', { required: true })] }),
  ...['secret', 'form', 'thread', 'locale', 'long', 'steps', 'can'].map((name) => option(1, name)),
  option(1, 'ping', { options: [option(6, 'who', { required: true })] }),
  option(1, 'admin', { default_member_permissions: '32' }),
];

const card = (title) => ({
  embeds: [{ title, image: { url: 'attachment://logo.png' } }],
  files: [{ name: 'logo.png', attachment: logo, description: 'The logo' }],
  components: [
    row(button('Go'), button('Off', { disabled: true })),
    row({
      type: 3,
      custom_id: 's',
      placeholder: 'Size',
      options: [{ label: 'Big', value: 'big' }],
    }),
    row({ type: 8, custom_id: 'c', placeholder: 'Where' }),
    row({ type: 5, custom_id: 'u', placeholder: 'Who' }),
  ],
});

const steps = (...labels) => ({
  content: 'Steps',
  components: [row(...labels.map((it) => button(it)))],
});

const TAPS = {
  First: (it) => it.update(steps('Second', 'Stay', 'Tell')),
  Stay: (it) => it.update({ content: 'Stayed' }),
  Tell: (it) => it.reply({ content: 'Told', flags: MessageFlags.Ephemeral }),
};

const HANDLERS = {
  steps: (it) => it.reply(steps('First', 'Stay', 'Tell')),
  long: (it) => it.reply({ embeds: [{ title: 'The top', description: 'More\n'.repeat(80) }] }),
  ping: (it) => it.reply(`Your turn, ${it.options.getUser('who')}`),
  can: (it) => it.reply(`Files: ${it.appPermissions.has('AttachFiles')}`),
  card: (it) => it.reply(card('A card')),
  echo: (it) => it.reply(it.options.getString('text')),
  paint: (it) => it.reply(`Painted ${it.options.getString('colour')}`),
  locale: (it) => it.reply(`${it.locale} in ${it.guildLocale}`),
  secret: (it) => it.reply({ ...card('A secret'), flags: MessageFlags.Ephemeral }),
  async shout(it) {
    const text = await (await fetch(it.options.getAttachment('file').url)).text();
    await it.reply({ files: [{ name: 'loud.txt', attachment: Buffer.from(text.toUpperCase()) }] });
  },
  form: (it) =>
    it.showModal({
      custom_id: 'm',
      title: 'A form',
      components: [
        {
          type: 18,
          label: 'Word',
          component: { type: 4, custom_id: 'w', style: 1, min_length: 2 },
        },
      ],
    }),
  async thread(it) {
    const { resource } = await it.reply({ content: 'Follow me', withResponse: true });
    await (await resource.message.startThread({ name: 'Side room' })).send('Inside');
  },
};

function answer(it) {
  if (it.isAutocomplete()) {
    const value = `${it.options.getFocused().slice(0, 20)}llo`;
    // Nothing waits for suggestions, so a test may end before they are sent.
    return it.respond([{ name: value, value }]).catch(() => {});
  }
  if (it.isModalSubmit()) return it.reply(`Got ${it.fields.getTextInputValue('w')}`);
  if (it.isButton() && it.component.label in TAPS) return TAPS[it.component.label](it);
  if (it.isButton()) return it.update(card(`Tapped by ${it.user.username}`));
  if (it.isChannelSelectMenu()) return it.update(card(`Chose ${it.channels.first().name}`));
  if (it.isUserSelectMenu()) return it.update(card(`Chose ${it.users.first().username}`));
  if (it.isStringSelectMenu()) return it.update(card(`Chose ${it.values[0]}`));
  return HANDLERS[it.commandName](it);
}

/** A bot with no games, to show that the page needs to know none. */
const toy = {
  name: 'Toy',
  avatar: logo,
  examples: ['/card'],
  async start({ apiUrl, token }) {
    const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
    client.on('interactionCreate', answer);
    await Promise.all([once(client, 'clientReady'), client.login(token)]);
    await client.application.commands.set(COMMANDS);
    return { stop: () => client.destroy() };
  },
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const standIn = { deadline: 60_000, rateLimits: false, tapGapMs: HUMAN_TAP_GAP_MS };

/** Quotas one playground within a `describe`, and gives a function that gives its address. */
export function usePlayground() {
  let folder;
  let playground;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'pinflip-playground-'));
    playground = await startPlayground(toy, { port: 0, standIn, folder });
  });
  afterAll(async () => {
    await playground.stop();
    rmSync(folder, { recursive: true });
  });
  return () => playground.url;
}

export async function hostPlayground(options = {}, guest = toy) {
  const folder = options.folder ?? scratchFolder();
  const playground = await startPlayground(guest, { port: 0, standIn, ...options, folder });
  let stopped;
  const stop = () => (stopped ??= playground.stop());
  onTestFinished(stop);
  return { url: playground.url, port: Number(new URL(playground.url).port), folder, stop };
}
