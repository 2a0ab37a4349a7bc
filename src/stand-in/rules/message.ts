import { type APIEmbed, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError } from '../errors.js';
import { contentTypeOf } from '../wire.js';
import type { Message } from '../world.js';
import { distinct, snowflake, text } from './check.js';
import { rows } from './components.js';

const link = z
  .string()
  .max(2048)
  .regex(/^(https?|attachment):\/\//);
const media = z.looseObject({ url: link, description: z.string().max(4096).optional() });
const icon = { icon_url: link.optional(), proxy_icon_url: link.optional() };

const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  url: link.optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: text(2048), ...icon }).optional(),
  author: z.strictObject({ name: text(256), url: link.optional(), ...icon }).optional(),
  image: media.optional(),
  thumbnail: media.optional(),
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export function embedTexts({ author, title, description, fields, footer }: APIEmbed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((it) => it || []);
}

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflake).max(100).refine(distinct, 'Repeated user').optional(),
    roles: z.array(snowflake).max(100).refine(distinct, 'Repeated role').optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (all) =>
      (['users', 'roles'] as const).every((k) => !(all.parse?.includes(k) && all[k]?.length)),
    '`parse` clashes with a list of ids',
  );

const attachment = z.looseObject({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1024).optional(),
  description: z.string().max(1024).nullish(),
});

const SETTABLE_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: rows.nullish(),
  attachments: z
    .array(attachment)
    .max(10)
    .refine((all) => distinct(all.map(({ id }) => id)), 'Repeated attachment id')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'A flag that the stand-in does not take')
    .nullish(),
  message_reference: z
    .looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().optional() })
    .optional(),
  tts: z.boolean().optional(),
  nonce: z.union([text(25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

export const MAX_FILE_BYTES = 10 * 2 ** 20;

/** The rules that hold for a message as a whole, whichever requests built it. */
export function checkWholeMessage({ content, embeds, components, files }: Message): void {
  if (content.trim() === '' && embeds.length + components.length + files.length === 0) {
    throw new ApiError('emptyMessage');
  }
  if (embeds.some((it) => embedTexts(it).length === 0 && !it.image && !it.thumbnail)) {
    throw new ApiError('invalid', 'An embed is empty');
  }
  if (embeds.flatMap(embedTexts).join('').length > 6000) {
    throw new ApiError('invalid', 'The embeds hold over 6000 characters');
  }
  if (files.length > 10) throw new ApiError('invalid', 'Over 10 attachments');
  if (files.some(({ size }) => size > MAX_FILE_BYTES)) throw new ApiError('tooLarge');

  const pictures = files.filter(({ name }) => contentTypeOf(name).startsWith('image/'));
  for (const { image, thumbnail, author, footer } of embeds) {
    for (const url of [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url]) {
      if (!url?.startsWith('attachment://')) continue;
      if (!pictures.some(({ name }) => url === `attachment://${name}`)) {
        throw new ApiError('invalid', `${url} names no picture on the message`);
      }
    }
  }
}
