import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { z } from 'zod';
import { messageOf, UserError } from '../core/user-error.js';
import type { Seat } from '../stand-in/deliver.js';
import type { Hub } from '../stand-in/hub.js';
import {
  addChannel,
  addServer,
  addUser,
  addVoiceChannel,
  directChannel,
} from '../stand-in/places.js';
import {
  BOT_ID,
  BOT_PERMISSIONS,
  type Channel,
  emptyWorld,
  type User,
  type World,
} from '../stand-in/world.js';
import type { Place } from './protocol.js';

const MESSAGES_PER_CHANNEL = 100;

const map = z.instanceof(Map);
const saved = z.object({ users: map, servers: map, channels: map, commands: map });

export function loadWorld(file: string, botName: string): World {
  if (!existsSync(file)) return emptyWorld(botName);
  try {
    const world: unknown = deserialize(readFileSync(file));
    saved.parse(world);
    return world as World;
  } catch {
    throw new UserError(
      `${file} cannot be read. Delete its folder to start the playground afresh.`,
    );
  }
}

/** A failure is reported and play goes on, since the games themselves are in the bot's database. */
export function saveWorld(file: string, world: World): void {
  try {
    writeFileSync(`${file}.new`, serialize(world));
    renameSync(`${file}.new`, file);
  } catch (error) {
    console.error(`The playground's channels could not be saved: ${messageOf(error)}`);
  }
}

/** A message with controls stays, since it may be a running game's board. */
export function forgetOldMessages({ messages }: Channel): void {
  for (const { id, components } of [...messages.values()].slice(0, -MESSAGES_PER_CHANNEL)) {
    if (components.length === 0) messages.delete(id);
  }
}

/** Gives a new world its server, two channels, three members and an admin: enough for a Swiss. */
export function populate(hub: Hub): void {
  if (hub.world.servers.size > 0) return;
  const serverId = addServer(hub, { name: 'Playground' }).id;
  for (const name of ['general', 'games']) {
    addChannel(hub, { name, type: ChannelType.GuildText, serverId });
  }
  const people = [
    addUser(hub, 'Ann'),
    addUser(hub, 'Bob'),
    addUser(hub, 'Eve'),
    addUser(hub, 'Admin', PermissionFlagsBits.Administrator),
  ];
  for (const user of people) directChannel(hub, user);
}

/** Gives the server a voice channel, and the bot leave to add its sounds. */
export function addLounge(hub: Hub): void {
  for (const server of hub.world.servers.values()) {
    server.permissions.set(BOT_ID, BOT_PERMISSIONS | PermissionFlagsBits.CreateGuildExpressions);
    if (loungeOf(hub.world) === undefined) addVoiceChannel(hub, server, { name: 'Lounge' });
  }
}

export const loungeOf = ({ channels }: World): Channel | undefined =>
  [...channels.values()].find(({ type }) => type === ChannelType.GuildVoice);

/** Each text channel with its threads after it, then the member's DM. */
export function channelsOf({ channels }: World, user: User): Channel[] {
  const all = [...channels.values()];
  return [
    ...all
      .filter(({ type }) => type === ChannelType.GuildText)
      .flatMap((parent) => [parent, ...all.filter(({ parentId }) => parentId === parent.id)]),
    ...all.filter(({ recipientId }) => recipientId === user.id),
  ];
}

/** Another member's DM stands for the member's own. A place that does not exist is the first. */
export function seatAt(hub: Hub, place: Place): Seat {
  const members = [...hub.world.users.values()].filter(({ id }) => id !== BOT_ID);
  const user = members.find(({ id }) => id === place.member) ?? members[0];
  const channels = user ? channelsOf(hub.world, user) : [];
  const isDm = hub.world.channels.get(place.channel)?.type === ChannelType.DM;
  const channel = isDm
    ? channels.at(-1)
    : (channels.find(({ id }) => id === place.channel) ?? channels[0]);
  if (!user || !channel) throw new Error('The playground has no member or no channel');
  return { hub, user, channel };
}
