import { type APIEmbed, MessageFlags } from 'discord-api-types/v10';
import { countMarkup, MOST_MARKUP } from '../core/markup.js';
import { ApiError } from './errors.js';
import type { Hub } from './hub.js';
import { checkUpload } from './limits.js';
import { addBotToThread, setThreadState } from './places.js';
import { controlsOf } from './reading.js';
import { checkWholeMessage, embedTexts, type MessageBody } from './rules/message.js';
import {
  BOT_ID,
  type Channel,
  type Message,
  nextId,
  type Row,
  type StoredFile,
  type Upload,
} from './world.js';

/** What a request wants a message to say. Uploads are keyed by the n of `files[n]`. */
export interface Draft {
  readonly body: MessageBody;
  readonly uploads: ReadonlyMap<string, Upload>;
}

const LEAN_MESSAGES_PER_CHANNEL = 8;
const NO_BYTES = Buffer.alloc(0);

export const wantsEphemeral = ({ flags }: Pick<MessageBody, 'flags'>): boolean =>
  ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;

/** `attachments` is the whole list that remains. Without it, uploads pile on the old files. */
function filesAfter(hub: Hub, old: readonly StoredFile[], { body, uploads }: Draft): StoredFile[] {
  const listed = body.attachments;
  for (const { id } of listed ?? []) {
    if (!uploads.has(id) && !old.some((file) => file.id === id)) {
      throw new ApiError('invalid', `Attachment ${id} is neither uploaded nor on the message`);
    }
  }
  const kept = old.filter(
    (file) => listed === undefined || listed?.some((it) => it.id === file.id),
  );
  const added = [...uploads].map(([index, { name, data }]) => {
    const entry = listed?.find(({ id }) => id === index);
    return {
      id: nextId(hub.world, hub.settings.now()),
      name: entry?.filename ?? name,
      description: entry?.description ?? undefined,
      size: data.length,
      data: hub.settings.lean ? NO_BYTES : data,
    };
  });
  return [...kept, ...added];
}

function applied(hub: Hub, channel: Channel, old: Message, draft: Draft): Message {
  if (draft.uploads.size > 0) checkUpload(hub, channel);
  const { content = old.content, embeds = old.embeds, components = old.components } = draft.body;
  const message = {
    ...old,
    loading: false,
    content: content ?? '',
    embeds: (embeds ?? []) as readonly APIEmbed[],
    components: (components ?? []) as readonly Row[],
    files: filesAfter(hub, old.files, draft),
  };
  checkWholeMessage(message);
  checkEmoji(hub, message);
  if (message.authorId === BOT_ID) checkMarkup(hub, message);
  return message;
}

function checkEmoji({ settings }: Hub, message: Message): void {
  const parts = controlsOf(message).flatMap<object & { emoji?: { name?: string } }>((control) =>
    'options' in control ? control.options : 'emoji' in control ? control : [],
  );
  if (parts.some(({ emoji }) => settings.unknownEmoji?.includes(emoji?.name ?? ''))) {
    throw new ApiError('unknownEmoji');
  }
}

/** Discord takes the message, and its clients show only a part. */
function checkMarkup(hub: Hub, { content, embeds }: Message): void {
  const text = [content, ...embeds.flatMap(embedTexts)].join('\n');
  const count = countMarkup(text);
  if (count <= MOST_MARKUP) return;
  const detail = `${count} pieces of markup, over ${MOST_MARKUP}, in “${text.trim().slice(0, 60)}”`;
  hub.report({ kind: 'violation', violation: { kind: 'markup', detail } });
}

/** Only the content of a new message pings, and never from inside code. */
function notifiedBy({ content, allowed_mentions }: MessageBody, viaInteraction: boolean): string[] {
  const allowed = allowed_mentions ?? {
    parse: viaInteraction ? ['users'] : ['users', 'roles', 'everyone'],
  };
  const prose = (content ?? '').replaceAll(/\\.|```[^]*?```|`[^`]+`/g, '');
  const mentions = [...prose.matchAll(/<@(&?)!?(\d+)>|@everyone|@here/g)];
  const notified = mentions.flatMap(([, role, id]) => {
    if (id === undefined) return allowed.parse?.includes('everyone') ? 'everyone' : [];
    const kind = role ? 'roles' : 'users';
    return allowed.parse?.includes(kind) || allowed[kind]?.includes(id) ? `${role}${id}` : [];
  });
  return [...new Set(notified)];
}

function save(hub: Hub, channel: Channel, message: Message): Message {
  const before = channel.messages.get(message.id);
  channel.messages.set(message.id, message);
  if (hub.settings.lean && channel.messages.size > LEAN_MESSAGES_PER_CHANNEL) {
    const [oldest = ''] = channel.messages.keys();
    channel.messages.delete(oldest);
  }
  hub.report({ kind: 'message', message, before });
  return message;
}

/** With no draft, the message is the placeholder of a deferred reply. */
export function postMessage(
  hub: Hub,
  channel: Channel,
  draft: Draft | undefined,
  facts: Partial<Pick<Message, 'id' | 'authorId' | 'ephemeral' | 'origin' | 'isThreadNotice'>>,
): Message {
  if (channel.locked) throw new ApiError('locked');
  const createdAt = hub.settings.now();
  const blank: Message = {
    id: nextId(hub.world, createdAt),
    channelId: channel.id,
    authorId: BOT_ID,
    content: '',
    embeds: [],
    components: [],
    files: [],
    ephemeral: false,
    loading: true,
    notified: draft ? notifiedBy(draft.body, facts.origin !== undefined) : [],
    replyTo: draft?.body.message_reference?.message_id,
    createdAt,
    ...facts,
  };
  const message = draft ? applied(hub, channel, blank, draft) : blank;
  if (channel.archived) setThreadState(hub, channel, { archived: false });
  if (!message.ephemeral) channel.activeAt = createdAt;
  if (message.authorId !== BOT_ID && message.notified.includes(BOT_ID))
    addBotToThread(hub, channel);
  return save(hub, channel, message.ephemeral ? { ...message, notified: [] } : message);
}

export function editMessage(hub: Hub, channel: Channel, old: Message, draft: Draft): Message {
  if (channel.archived) throw new ApiError('archived');
  if (wantsEphemeral(draft.body) && !old.ephemeral) {
    throw new ApiError('invalid', 'A public message cannot be made ephemeral');
  }
  const message = applied(hub, channel, old, draft);
  return save(hub, channel, old.loading ? message : { ...message, editedAt: hub.settings.now() });
}

export function deleteMessage(hub: Hub, channel: Channel, id: string): void {
  const message = channel.messages.get(id);
  if (message === undefined) return;
  channel.messages.delete(id);
  hub.report({ kind: 'message-deleted', message });
}
