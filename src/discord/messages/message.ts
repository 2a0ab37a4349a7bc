import {
  ComponentType,
  type APIActionRowComponent,
  type APIAllowedMentions,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type AttachmentPayload,
  type RequestData,
} from 'discord.js';
import { sparingMarkup } from './markup.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Picture {
  readonly data: Buffer;
  readonly format: 'png' | 'gif';
  readonly alt: string;
}

/** A whole message. Sent as an edit, it replaces everything that was there. */
export interface Outgoing {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly Row[];
  /** Shown in the first embed. */
  readonly picture?: Picture | null;
  readonly file?: { readonly name: string; readonly data: Buffer };
  /** What it says instead, should Discord refuse its picture or file. */
  readonly inText?: () => Pick<Outgoing, 'content' | 'embeds'>;
  /** As an edit, it leaves the embeds and the picture that are there, and so uploads nothing. */
  readonly keepsEmbeds?: true;
  /** The only members that it may notify. */
  readonly ping?: readonly string[];
}

interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

interface Parts {
  readonly content: string;
  readonly embeds?: APIEmbed[];
  readonly components: Row[];
}

export const EMBED_COLOURS = { brand: 0x5865f2, notice: 0xf0b232, result: 0x5865f2 } as const;

export const MOST_CONTENT = 2000;
export const MOST_DESCRIPTION = 4096;
const MOST_ALT = 1024;

let picturesSent = 0;

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

function assemble(given: Outgoing): { parts: Parts; uploads?: Upload[] } {
  const message = sparingMarkup(given);
  const parts = { content: message.content ?? '', components: [...(message.components ?? [])] };
  if (message.keepsEmbeds) return { parts };
  const embeds = [...(message.embeds ?? [])];
  const uploads: Upload[] = message.file ? [message.file] : [];
  if (message.picture) {
    // A new name for each frame, or clients may keep showing the one that they have cached.
    picturesSent += 1;
    const name = `pinflip-${picturesSent}.${message.picture.format}`;
    const description = message.picture.alt.slice(0, MOST_ALT);
    uploads.push({ name, data: message.picture.data, description });
    // A file's alt text may not reach the embed that shows it.
    const image = { url: `attachment://${name}`, description };
    embeds[0] = { ...embeds[0], image };
  }
  return { parts: { ...parts, embeds }, uploads };
}

function mentionsOf({ ping = [] }: Outgoing): { parse: []; users: string[] } & APIAllowedMentions {
  return { parse: [], users: [...ping] };
}

/** The message as discord.js's `reply`, `update`, `editReply` and `followUp` take it. */
export function toOptions(message: Outgoing): Parts & {
  files?: (AttachmentPayload & { attachment: Buffer })[];
  attachments?: [];
  allowedMentions: { parse: []; users: string[] };
} {
  const { parts, uploads } = assemble(message);
  const files = uploads?.map(({ data, ...file }) => ({ ...file, attachment: data }));
  return {
    ...parts,
    ...(files && { files, attachments: [] }),
    allowedMentions: mentionsOf(message),
  };
}

/** The message as a bare REST request, for when there is no interaction object to ask. */
export function toRequest(message: Outgoing, flags?: number): RequestData {
  const { parts, uploads } = assemble(message);
  const attachments = uploads?.map(({ name, description }, id) => ({
    id: String(id),
    filename: name,
    description,
  }));
  return {
    body: { ...parts, attachments, allowed_mentions: mentionsOf(message), flags },
    files: uploads?.map(({ name, data }) => ({ name, data })),
  };
}

/** All that a message says, however long. */
export function wordsOf({ content, embeds = [] }: Outgoing): string {
  const blocks = embeds.flatMap(({ title, description, fields = [] }) => [
    title && `**${title}**`,
    description,
    ...fields.map(({ name, value }) => `**${name}** ${value}`),
  ]);
  return [content, ...blocks].filter(Boolean).join('\n');
}

/** The same words with no embeds, for a channel that does not allow them. */
export function flatten({ embeds, ...rest }: Outgoing): Outgoing {
  return { ...rest, content: wordsOf({ ...rest, embeds }).slice(0, MOST_CONTENT), picture: null };
}
