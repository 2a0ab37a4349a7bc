import { ApplicationCommandOptionType as Type, Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { distinct, snowflake, text } from './check.js';

const translated = (value: z.ZodString): z.ZodType<Translations> =>
  z.partialRecord(z.enum(Locale), value).nullish();
type Translations = Partial<Record<Locale, string>> | null | undefined;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((given) => given === given.toLowerCase(), 'Names are lower case');

const named = {
  name,
  name_localizations: translated(name),
  description: text(100),
  description_localizations: translated(text(100)),
};

const choice = z.strictObject({
  name: text(100),
  name_localizations: translated(text(100)),
  value: z.union([z.string().max(100), z.number()]),
});

export const suggestionsBody = z.strictObject({ choices: z.array(choice).max(25) });

const valueOption = z
  .strictObject({
    ...named,
    type: z.literal([
      Type.String,
      Type.Integer,
      Type.Number,
      Type.Boolean,
      Type.User,
      Type.Channel,
      Type.Attachment,
    ]),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z.array(choice).max(25).optional(),
    channel_types: z.array(z.int()).optional(),
    file_types: z.array(z.string()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), 'Choices or autocomplete, never both')
  .refine(
    ({ type, choices = [] }) =>
      choices.every(({ value }) => (typeof value === 'string') === (type === Type.String)),
    "A choice's value must be of its option's type",
  );

interface Listed {
  readonly name: string;
  readonly type: Type;
  readonly required?: boolean | undefined;
}

function optionList<Option extends Listed>(option: z.ZodType<Option>): z.ZodType<Option[]> {
  const nests = ({ type }: Listed): boolean => type <= Type.SubcommandGroup;
  return z
    .array(option)
    .max(25)
    .refine((all) => distinct(all.map((it) => it.name)), 'Repeated option name')
    .refine((all) => all.every(nests) || !all.some(nests), 'Subcommands beside plain options')
    .refine(
      (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
      'Required options come first',
    );
}

const subcommand = z.strictObject({
  ...named,
  type: z.literal(Type.Subcommand),
  options: optionList(valueOption).optional(),
});

const group = z.strictObject({
  ...named,
  type: z.literal(Type.SubcommandGroup),
  options: optionList(subcommand),
});

interface Sized {
  readonly name: string;
  readonly name_localizations?: Translations;
  readonly description?: string;
  readonly description_localizations?: Translations;
  readonly value?: string | number;
  readonly options?: readonly Sized[] | undefined;
  readonly choices?: readonly Sized[] | undefined;
}

/** Of each field, only the longest translation counts. */
function sizeOf(part: Sized): number {
  const longest = (plain = '', others?: Translations): number =>
    Math.max(...[plain, ...Object.values(others ?? {})].map(({ length }) => length));
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce(
    (sum, child) => sum + sizeOf(child),
    longest(part.name, part.name_localizations) +
      longest(part.description, part.description_localizations) +
      String(part.value ?? '').length,
  );
}

const command = z
  .strictObject({
    ...named,
    type: z.literal([1, 4], 'The stand-in has no context menus').optional(),
    id: snowflake.optional(),
    handler: z.literal([1, 2]).optional(),
    options: optionList(z.discriminatedUnion('type', [valueOption, subcommand, group])).optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((it) => sizeOf(it) <= 8000, 'A command holds over 8000 characters');

export const commandsBody = z
  .array(command)
  .max(100)
  .refine((all) => distinct(all.map((it) => it.name)), 'Repeated command name');
