import type { APIEmbed } from 'discord-api-types/v10';
import { z } from 'zod';
import type { ModalBody } from '../stand-in/rules/components.js';
import type { Row } from '../stand-in/world.js';
import type { PageWords } from './words.js';

export const LANGUAGES = ['en-US', 'ja', 'fr', 'es-ES', 'de', 'pt-BR', 'ko', 'zh-CN'] as const;

/** Those of the bot's permissions that can be taken away. */
export const PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'CreatePublicThreads',
] as const;

const id = z.string().max(20);
const text = z.string().max(4000);
const picks = z.array(text).max(25);

/** Who a tab plays as, and where. The page keeps it in its address. */
const placeSchema = z.object({ member: id, channel: id });

/** What a tab says over its socket. A hidden tab reads nothing. */
export const presenceSchema = placeSchema.extend({ hidden: z.boolean().default(false) });

export const requestSchema = z.object({
  place: placeSchema,
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('complete'), line: text }),
    z.object({
      kind: z.literal('send'),
      line: text,
      file: z.object({ name: z.string().min(1).max(200), base64: z.base64() }).optional(),
    }),
    z.object({ kind: z.literal('tap'), message: id, control: text }),
    z.object({ kind: z.literal('choose'), message: id, control: text, picks }),
    z.object({ kind: z.literal('submit'), modal: z.uuid(), answers: z.record(text, picks) }),
    z.object({ kind: z.literal('dismiss'), message: id }),
    z.object({
      kind: z.literal('language'),
      of: z.enum(['member', 'server']),
      language: z.enum(LANGUAGES),
    }),
    z.object({ kind: z.literal('voice'), on: z.boolean() }),
    z.object({ kind: z.literal('latency'), on: z.boolean() }),
    z.object({ kind: z.literal('permission'), name: z.enum(PERMISSIONS), on: z.boolean() }),
  ]),
});

export type Place = z.infer<typeof placeSchema>;
export type Presence = z.infer<typeof presenceSchema>;
export type Action = z.infer<typeof requestSchema>['action'];

export interface Outcome {
  /** Why nothing happened, for the member to read. */
  readonly problem?: string;
  /** The control has left its message since the page drew it. */
  readonly stale?: boolean;
  readonly modal?: OpenModal;
  readonly completion?: Completion;
}

export interface OpenModal extends ModalBody {
  readonly id: string;
}

export interface Suggestion {
  readonly label: string;
  readonly detail?: string | undefined;
  /** The whole line once the suggestion is taken. */
  readonly line: string;
  readonly wantsFile?: boolean;
}

export interface Completion {
  readonly suggestions: readonly Suggestion[];
  /** Present once the line names a whole command. */
  readonly usage?: {
    readonly command: string;
    readonly hint: string;
    readonly options: readonly { name: string; required: boolean; focused: boolean }[];
  };
}

export interface Unread {
  readonly messages: number;
  readonly pings: number;
}

export interface PermissionView {
  readonly name: (typeof PERMISSIONS)[number];
  readonly label: string;
  readonly held: boolean;
}

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly language: string;
  readonly role: 'bot' | 'admin' | 'member';
}

export interface ChannelView {
  readonly id: string;
  readonly name: string;
  readonly kind: 'text' | 'thread' | 'dm';
  readonly type: number;
  readonly closed: boolean;
}

export interface FileView {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly description: string | undefined;
  readonly isPicture: boolean;
  readonly inEmbed: boolean;
}

export interface MessageView {
  readonly id: string;
  readonly authorId: string;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly Row[];
  readonly files: readonly FileView[];
  readonly createdAt: number;
  readonly edited: boolean;
  readonly ephemeral: boolean;
  readonly loading: boolean;
  readonly pingsMe: boolean;
  /** The member wrote it, or it answers something that they did. */
  readonly isMine: boolean;
  /** Who used which command, in the reader's language. */
  readonly used: { readonly userId: string; readonly words: string } | undefined;
}

/** Everything that one tab shows. The server sends it again whenever it changes. */
export interface View {
  readonly me: PersonView;
  readonly here: ChannelView;
  readonly server: { readonly name: string; readonly language: string };
  readonly people: readonly PersonView[];
  readonly channels: readonly ChannelView[];
  /** The one voice channel, and the ids of those who are in it. */
  readonly lounge: Readonly<{ id: string; name: string; listeners: readonly string[] }>;
  readonly messages: readonly MessageView[];
  /** By id: for each person in all their channels, and for this member in each channel. */
  readonly unread: Readonly<Record<string, Unread>>;
  /** The bot's, here. A DM has none to take away. */
  readonly permissions: readonly PermissionView[];
  readonly words: PageWords;
  /** Whether the bot's requests take time to arrive. */
  readonly hasLatency: boolean;
  /** Commands for an empty channel to suggest. */
  readonly examples: readonly string[];
}

/** What the server sends a tab: its view, or a sound to play, as a data URL. */
export type News = View | { readonly sound: string };
