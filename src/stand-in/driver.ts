import { ChannelType } from 'discord-api-types/v10';
import { autocompleteAct, commandAct, type Given } from './command-acts.js';
import { type Answers, chooseAct, type Pick, submitAct, tapAct } from './control-acts.js';
import { deliver, type Modal, type Seat, type Turn } from './deliver.js';
import { ClientRefusal } from './errors.js';
import type { Hub } from './hub.js';
import { deleteMessage, postMessage } from './messages.js';
import * as places from './places.js';
import { setVoice } from './voice.js';
import {
  type Channel,
  isVisibleTo,
  type Limits,
  type LocaleName,
  type Message,
  type Server,
  shardOf,
  type User,
} from './world.js';

interface Identified {
  readonly id: string;
}

/** What a member can do in a channel. Whatever Discord's client would refuse is a `ClientRefusal`. */
export interface Actor {
  type(line: string, given?: Given): Promise<Turn>;
  suggest(line: string): Promise<Turn>;
  tap(message: Message | undefined, label: string, timing?: { afterMs: number }): Promise<Turn>;
  choose(message: Message | undefined, picks: Pick | Pick[], menu?: string): Promise<Turn>;
  submit(modal: Modal | undefined, answers: Answers): Promise<Turn>;
  /** Posts ordinary chat, which the bot does not hear. A mention adds it to a private thread. */
  say(content: string): Message;
  /** What this member sees here, oldest first. */
  messages(): Message[];
}

export interface MemberHandle extends Identified {
  readonly name: string;
  readonly mention: string;
  in(channel: Identified): Actor;
  /** The member's DM with the bot. */
  dm(): ChannelHandle;
  setLocale(locale: LocaleName): void;
}

export interface ChannelHandle extends Identified {
  readonly name: string;
  readonly serverId: string | undefined;
  /** The public messages, oldest first. */
  messages(): Message[];
  /** What Discord posted here of new threads, which `messages` leaves out. */
  threadNotices(): Message[];
  /** A message as it is now, public or not. */
  message(message: Identified | undefined): Message | undefined;
  deleteMessage(message: Identified): void;
  threads(): ChannelHandle[];
  addThread(name: string, options?: places.ThreadOptions): ChannelHandle;
  setThreadState(state: { archived?: boolean; locked?: boolean }): void;
  setBotPermissions(permissions: bigint): void;
  setPermissions(member: Identified, permissions: bigint): void;
  isArchived(): boolean;
  exists(): boolean;
  delete(): void;
}

export interface ServerHandle extends Identified {
  /** Under the shard count that the stand-in advises. */
  readonly shard: number;
  /** Finds or makes the text channel of that name. */
  channel(name?: string): ChannelHandle;
  addVoiceChannel(name: string, facts?: { userLimit: number }): ChannelHandle;
  /** Puts a member or the bot in a voice channel, or with null in none. */
  setVoice(user: Identified, channel: Identified | null, state?: { isSilenced: boolean }): void;
  voiceOf(user: Identified): string | undefined;
  /** The names on its soundboard. */
  sounds(): string[];
  setLimits(limits: Limits): void;
  setPermissions(member: Identified, permissions: bigint): void;
  setLocale(locale: LocaleName): void;
  /** `absent` removes the bot, `outage` makes the server unavailable, `present` ends either. */
  setBot(presence: Server['bot']): void;
}

function given<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new ClientRefusal(`There is no such ${what}.`);
  return value;
}

const sentIn = ({ messages }: Channel): Message[] =>
  [...messages.values()].filter((it) => !it.isThreadNotice);

export function actorAt(seat: Seat): Actor {
  const { hub, user, channel } = seat;
  return {
    type: async (line, options = {}) => deliver(seat, commandAct(seat, line, options)),
    suggest: async (line) => deliver(seat, autocompleteAct(seat, line)),
    tap: async (message, label, timing) =>
      deliver(seat, { ...tapAct(seat, given(message, 'message'), label), ...timing }),
    choose: async (message, picks, menu) =>
      deliver(seat, chooseAct(seat, given(message, 'message'), [picks].flat(), menu)),
    submit: async (modal, answers) =>
      deliver(seat, submitAct(seat, given(modal, 'modal'), answers)),
    say: (content) =>
      postMessage(hub, channel, { body: { content }, uploads: new Map() }, { authorId: user.id }),
    messages: () => sentIn(channel).filter((it) => isVisibleTo(it, user.id)),
  };
}

export function memberHandle(hub: Hub, user: User): MemberHandle {
  return {
    id: user.id,
    name: user.name,
    mention: `<@${user.id}>`,
    in: ({ id }) => actorAt({ hub, user, channel: given(hub.world.channels.get(id), 'channel') }),
    dm: () => channelHandle(hub, places.directChannel(hub, user)),
    setLocale(locale) {
      user.locale = locale;
      hub.report({ kind: 'world' });
    },
  };
}

export function channelHandle(hub: Hub, channel: Channel): ChannelHandle {
  const { channels } = hub.world;
  return {
    id: channel.id,
    name: channel.name,
    serverId: channel.serverId,
    messages: () => sentIn(channel).filter(({ ephemeral }) => !ephemeral),
    threadNotices: () => [...channel.messages.values()].filter((it) => it.isThreadNotice),
    message: (message) => channel.messages.get(message?.id ?? ''),
    deleteMessage: ({ id }) => deleteMessage(hub, channel, id),
    threads: () =>
      [...channels.values()]
        .filter(({ parentId }) => parentId === channel.id)
        .map((thread) => channelHandle(hub, thread)),
    addThread: (name, options) => channelHandle(hub, places.addThread(hub, channel, name, options)),
    setThreadState: (state) => places.setThreadState(hub, channel, state),
    setBotPermissions: (permissions) => places.setBotPermissions(hub, channel, permissions),
    setPermissions: ({ id }, permissions) => places.setOverwrite(hub, channel, id, permissions),
    isArchived: () => channel.archived,
    exists: () => channels.has(channel.id),
    delete: () => places.deleteChannel(hub, channel),
  };
}

export function serverHandle(hub: Hub, server: Server): ServerHandle {
  const serverId = server.id;
  return {
    id: serverId,
    shard: shardOf(serverId, hub.settings.shards),
    channel(name = 'general') {
      const type = ChannelType.GuildText;
      const known = [...hub.world.channels.values()].find(
        (it) => it.serverId === serverId && it.name === name && it.type === type,
      );
      return channelHandle(hub, known ?? places.addChannel(hub, { name, type, serverId }));
    },
    addVoiceChannel: (name, facts) =>
      channelHandle(hub, places.addVoiceChannel(hub, server, { name, ...facts })),
    setVoice: ({ id }, channel, state) =>
      setVoice(hub, server, id, channel ? { channelId: channel.id, ...state } : undefined),
    voiceOf: ({ id }) => server.voices?.get(id)?.channelId,
    sounds: () => server.sounds?.map(({ name }) => name) ?? [],
    setLimits: (limits) => void (server.limits = limits),
    setPermissions: ({ id }, permissions) => void server.permissions.set(id, permissions),
    setLocale: (locale) => places.setServerLocale(hub, server, locale),
    setBot: (presence) => places.setPresence(hub, server, presence),
  };
}
