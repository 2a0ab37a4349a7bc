import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { distinct, snowflake, text } from './check.js';

const id = z.int().optional();
const customId = text(100);

const emoji = z.strictObject({
  id: snowflake.nullish(),
  name: text(32),
  animated: z.boolean().optional(),
});
const realEmoji = emoji.refine(
  (given) => Boolean(given.id) || new RegExp('^\\p{RGI_Emoji}\\uFE0F?$', 'v').test(given.name),
  'Invalid emoji',
);

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji: realEmoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
    'A link button needs a url alone, and any other a custom_id alone',
  );

const select = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

const option = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji: realEmoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = z
  .strictObject({
    ...select,
    type: z.literal(ComponentType.StringSelect),
    options: z.array(option).min(1).max(25),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'Repeated option value')
  .refine(
    ({ options, max_values = 1, min_values = 1 }) =>
      min_values <= max_values && max_values <= options.length,
    'min_values and max_values must fit the options',
  )
  .refine(
    ({ options, max_values = 1 }) => options.filter((each) => each.default).length <= max_values,
    'More default options than max_values',
  );

const entitySelect = z.strictObject({
  ...select,
  type: z.literal([ComponentType.UserSelect, ComponentType.ChannelSelect]),
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.enum(['user', 'channel']) }))
    .max(25)
    .optional(),
});

const row = z
  .strictObject({
    type: z.literal(ComponentType.ActionRow, 'Only action rows; the stand-in has no Components V2'),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select needs a row to itself',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => distinct(all.flatMap((each) => each.components.flatMap((c) => c.custom_id ?? []))),
    'Repeated custom_id',
  );

const textInput = z.strictObject({
  type: z.literal(ComponentType.TextInput),
  id,
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
});

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id,
  label: text(45),
  description: text(100).optional(),
  component: z
    .discriminatedUnion('type', [textInput, stringSelect, entitySelect])
    .refine((input) => !('disabled' in input && input.disabled), 'Nothing in a modal is disabled'),
});

const textDisplay = z.strictObject({
  type: z.literal(ComponentType.TextDisplay),
  id,
  content: text(4000),
});

export const modalBody = z.strictObject({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay], 'Wrap each input in a Label'))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.flatMap((c) => ('component' in c ? c.component.custom_id : []))),
      'Repeated custom_id',
    ),
});

export type ModalBody = z.infer<typeof modalBody>;
