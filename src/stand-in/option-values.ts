import { ApplicationCommandOptionType as Type, type ChannelType } from 'discord-api-types/v10';
import { fail, ok, type Result } from '../core/result.js';
import type { Option } from './command-line.js';
import type { Words } from './errors.js';
import { wireChannel, wireMember, wireUser } from './wire.js';
import { type Channel, serverOf, type User, type World } from './world.js';

export type Value = string | number | boolean;

/** Finds by id, by mention, or by name with or without its sign. */
function lookUp<Item extends { id: string; name: string }>(
  items: readonly Item[],
  text: string,
): Item | undefined {
  const key = text.replace(/^<[@#](\d+)>$/, '$1').replace(/^[@#]/, '');
  return (
    items.find(({ id, name }) => id === key || name === text) ??
    items.find(({ name }) => name.toLowerCase() === key.toLowerCase())
  );
}

export function findUser(world: World, text: string): User | undefined {
  return world.users.get(text) ?? lookUp([...world.users.values()], text);
}

export function channelsBeside(world: World, here: Channel, types?: ChannelType[]): Channel[] {
  return [...world.channels.values()].filter(
    ({ serverId, type }) =>
      serverId !== undefined && serverId === here.serverId && (types?.includes(type) ?? true),
  );
}

export function findChannel(
  world: World,
  here: Channel,
  text: string,
  types?: ChannelType[],
): Channel | undefined {
  return lookUp(channelsBeside(world, here, types), text);
}

/** Reads a value as Discord's client would, or says what the option takes. */
export function readValue(
  world: World,
  here: Channel,
  option: Option,
  text: string,
): Result<Value, Words> {
  const lower = text.toLowerCase();
  if ('choices' in option && option.choices?.length) {
    const choice = option.choices.find(({ name, value, name_localizations }) =>
      [value, name, ...Object.values(name_localizations ?? {})].some(
        (spelling) => String(spelling).toLowerCase() === lower,
      ),
    );
    const values = option.choices.map(({ value }) => value).join(', ');
    return choice ? ok(choice.value) : fail((t) => t('client.takes.choice', { values }));
  }
  switch (option.type) {
    case Type.String: {
      const { min_length = 1, max_length = 6000 } = option;
      const fits = text.length >= min_length && text.length <= max_length;
      return fits
        ? ok(text)
        : fail((t) => t('client.takes.length', { min: min_length, max: max_length }));
    }
    case Type.Integer:
    case Type.Number: {
      const { min_value = -Infinity, max_value = Infinity } = option;
      const whole = option.type === Type.Integer;
      if (!(whole ? /^-?\d+$/ : /^-?\d*\.?\d+$/).test(text)) {
        return fail((t) => t(whole ? 'client.takes.integer' : 'client.takes.number'));
      }
      const value = Number(text);
      if (value < min_value) return fail((t) => t('client.takes.least', { min: min_value }));
      return value > max_value
        ? fail((t) => t('client.takes.most', { max: max_value }))
        : ok(value);
    }
    case Type.Boolean:
      return lower === 'true' || lower === 'false'
        ? ok(lower === 'true')
        : fail((t) => t('client.takes.boolean'));
    case Type.User: {
      const user = findUser(world, text);
      return user ? ok(user.id) : fail((t) => t('client.takes.member'));
    }
    case Type.Channel: {
      const channel = findChannel(world, here, text, option.channel_types);
      return channel ? ok(channel.id) : fail((t) => t('client.takes.channel'));
    }
    default:
      return fail((t) => t('client.takes.file'));
  }
}

/** The `resolved` part of an interaction: whatever the given ids stand for. */
export function resolve(world: World, here: Channel, ids: readonly Value[]): object {
  const server = serverOf(world, here);
  const users = ids.flatMap((id) => world.users.get(String(id)) ?? []);
  const channels = ids.flatMap((id) => world.channels.get(String(id)) ?? []);
  return {
    users: Object.fromEntries(users.map((user) => [user.id, wireUser(user)])),
    members: server && Object.fromEntries(users.map((it) => [it.id, wireMember(it, server)])),
    channels: Object.fromEntries(channels.map((it) => [it.id, wireChannel(world, it)])),
  };
}
