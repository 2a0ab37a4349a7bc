import { ChannelType, PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { z } from 'zod';
import { MINUTE } from '../../core/time.js';
import { ApiError, found } from '../errors.js';
import type { Hub } from '../hub.js';
import { checkNewThread, threadWaitIn } from '../limits.js';
import {
  deleteMessage,
  type Draft,
  editMessage,
  postMessage,
  wantsEphemeral,
} from '../messages.js';
import { addThread, archiveIfIdle, deleteChannel, setThreadState } from '../places.js';
import { tooManyRequests } from '../rate-limits.js';
import { checked, text } from '../rules/check.js';
import { wireChannel, wireMessage } from '../wire.js';
import {
  BOT_ID,
  botIsIn,
  botPermissionsIn,
  type Channel,
  holds,
  isClosedToBot,
  isThread,
  type Message,
} from '../world.js';
import { type RestResponse, type Call, draftOf, json, NO_CONTENT, routes, wrote } from './route.js';

/** Discord says "a few minutes". */
const NONCE_LIFE = 5 * MINUTE;

export function need({ world }: Hub, channel: Channel, permissions: bigint): void {
  if (channel.serverId === undefined || holds(botPermissionsIn(world, channel), permissions))
    return;
  throw new ApiError(permissions === Can.ViewChannel ? 'noAccess' : 'noPermission');
}

export function channelOf(hub: Hub, { params }: Call): Channel {
  const channel = found(hub.world.channels.get(params.channel_id ?? ''), 'unknownChannel');
  if (!botIsIn(hub.world, channel) || isClosedToBot(hub.world, channel))
    throw new ApiError('noAccess');
  archiveIfIdle(hub, channel);
  need(hub, channel, Can.ViewChannel);
  return channel;
}

function messageOf(channel: Channel, { params }: Call): Message {
  const message = channel.messages.get(params.message_id ?? '');
  return found(message?.ephemeral ? undefined : message, 'unknownMessage');
}

function allowedDraft(hub: Hub, channel: Channel, call: Call): Draft {
  const draft = draftOf(call);
  if (wantsEphemeral(draft.body)) {
    throw new ApiError('invalid', 'Only the answer to an interaction can be ephemeral');
  }
  if (draft.body.embeds?.length) need(hub, channel, Can.EmbedLinks);
  if (draft.uploads.size > 0) need(hub, channel, Can.AttachFiles);
  if (draft.body.message_reference) need(hub, channel, Can.ReadMessageHistory);
  return draft;
}

/** A repeated nonce gets the message that it made, or Unknown Message if that has been deleted. */
function postOnce(hub: Hub, channel: Channel, draft: Draft): RestResponse {
  const { nonce, enforce_nonce } = draft.body;
  const nonces = (channel.nonces ??= new Map<string | number, Pick<Message, 'id' | 'createdAt'>>());
  for (const [old, { createdAt }] of nonces) {
    if (hub.settings.now() - createdAt > NONCE_LIFE) nonces.delete(old);
  }
  const sent = nonce && enforce_nonce && nonces.get(nonce);
  if (sent) return json(wireMessage(hub, found(channel.messages.get(sent.id), 'unknownMessage')));
  const message = postMessage(hub, channel, draft, {});
  if (nonce) nonces.set(nonce, { id: message.id, createdAt: message.createdAt });
  return wrote(hub, message);
}

const threadSettings = {
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
  rate_limit_per_user: z.int().min(0).max(21_600).optional(),
};
const newThread = z.strictObject({
  ...threadSettings,
  name: text(100),
  type: z.int().optional(),
});
const threadChange = z.strictObject({
  ...threadSettings,
  name: text(100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

function startThread(hub: Hub, call: Call): RestResponse {
  const parent = channelOf(hub, call);
  if (parent.type !== ChannelType.GuildText) throw new ApiError('wrongChannelType');
  const { name, type, auto_archive_duration: archiveMinutes } = checked(newThread, call.body);
  const messageId = call.params.message_id && messageOf(parent, call).id;
  if (messageId === undefined && type !== ChannelType.PublicThread) {
    throw new ApiError(
      'invalid',
      'Without type 11 a thread is private, and only members make those here',
    );
  }
  need(hub, parent, Can.CreatePublicThreads);
  if (hub.world.channels.has(messageId ?? '')) throw new ApiError('threadExists');
  const wait = threadWaitIn(hub, parent);
  if (wait > 0) return tooManyRequests('shared', wait);
  checkNewThread(hub, parent, name);
  const thread = addThread(hub, parent, name, { messageId, archiveMinutes, ownerId: BOT_ID });
  if (messageId === undefined) {
    const notice = { body: { content: name, allowed_mentions: {} }, uploads: new Map() };
    postMessage(hub, parent, notice, { id: thread.id, isThreadNotice: true });
  }
  return { status: 201, json: wireChannel(hub.world, thread) };
}

function openThread(hub: Hub, call: Call): RestResponse {
  const thread = channelOf(hub, call);
  if (!isThread(thread)) throw new ApiError('wrongChannelType');
  if (thread.archived) throw new ApiError('archived');
  return NO_CONTENT;
}

export const channelRoutes = routes('bot', {
  'GET /channels/{channel_id}': (hub, call) => json(wireChannel(hub.world, channelOf(hub, call))),

  'PATCH /channels/{channel_id}': (hub, call) => {
    const thread = channelOf(hub, call);
    if (!isThread(thread)) throw new ApiError('noPermission');
    const change = checked(threadChange, call.body);
    const isForeign = change.archived && thread.ownerId !== BOT_ID;
    if (thread.locked || change.locked || isForeign) need(hub, thread, Can.ManageThreads);
    if (thread.archived && change.archived !== false) throw new ApiError('archived');
    const { name = thread.name, archived = thread.archived, locked = thread.locked } = change;
    setThreadState(hub, thread, { name, archived, locked });
    return json(wireChannel(hub.world, thread));
  },

  'DELETE /channels/{channel_id}': (hub, call) => {
    const channel = channelOf(hub, call);
    need(hub, channel, isThread(channel) ? Can.ManageThreads : Can.ManageChannels);
    deleteChannel(hub, channel);
    return json(wireChannel(hub.world, channel));
  },

  'POST /channels/{channel_id}/messages': (hub, call) => {
    const channel = channelOf(hub, call);
    need(hub, channel, isThread(channel) ? Can.SendMessagesInThreads : Can.SendMessages);
    return postOnce(hub, channel, allowedDraft(hub, channel, call));
  },

  'GET /channels/{channel_id}/messages/{message_id}': (hub, call) => {
    const channel = channelOf(hub, call);
    need(hub, channel, Can.ReadMessageHistory);
    return json(wireMessage(hub, messageOf(channel, call)));
  },

  'PATCH /channels/{channel_id}/messages/{message_id}': (hub, call) => {
    const channel = channelOf(hub, call);
    const message = messageOf(channel, call);
    if (message.authorId !== BOT_ID) throw new ApiError('notAuthor');
    return wrote(hub, editMessage(hub, channel, message, allowedDraft(hub, channel, call)));
  },

  'DELETE /channels/{channel_id}/messages/{message_id}': (hub, call) => {
    const channel = channelOf(hub, call);
    const message = messageOf(channel, call);
    if (message.authorId !== BOT_ID) need(hub, channel, Can.ManageMessages);
    deleteMessage(hub, channel, message.id);
    return NO_CONTENT;
  },

  'POST /channels/{channel_id}/messages/{message_id}/threads': startThread,
  'POST /channels/{channel_id}/threads': startThread,
  'PUT /channels/{channel_id}/thread-members/{user_id}': openThread,
});
