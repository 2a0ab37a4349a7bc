import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType as Install,
  InteractionContextType as Where,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import { CATALOGUES, LANGUAGES } from '../../i18n/languages.js';
import { say, translator, type Translate, type Wording } from '../../i18n/translate.js';
import type { Choice, Option, SlashCommand } from '../interactions/command.js';

const english = translator('en');

const SIMPLE_TYPES = {
  boolean: OptionType.Boolean,
  user: OptionType.User,
  attachment: OptionType.Attachment,
} as const;

function localise(text: (t: Translate) => string): Record<string, string> {
  const others = LANGUAGES.filter((language): boolean => language !== 'en');
  return Object.fromEntries(
    others.flatMap((language) =>
      CATALOGUES[language].locales.map((locale) => [locale, text(translator(language))]),
    ),
  );
}

/** Names stay English in every language, so that a command can be typed from any guide. */
function named({ name, description }: { name: string; description: Wording }): {
  name: string;
  description: string;
  description_localizations: Record<string, string>;
} {
  return {
    name,
    description: say(english, description),
    description_localizations: localise((t) => say(t, description)),
  };
}

function defineChoice<Value>({
  value,
  label,
}: Choice<Value>): APIApplicationCommandOptionChoice<Value> {
  return { value, name: label(english), name_localizations: localise(label) };
}

function defineOption(option: Option): APIApplicationCommandBasicOption {
  const common = { ...named(option), required: option.required ?? false };
  if (option.type === 'string') {
    const { choices, suggests } = option;
    if (suggests) return { ...common, type: OptionType.String, autocomplete: true };
    return { ...common, type: OptionType.String, choices: choices?.map(defineChoice) };
  }
  if (option.type === 'integer') {
    return 'choices' in option
      ? { ...common, type: OptionType.Integer, choices: option.choices.map(defineChoice) }
      : { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
  }
  return { ...common, type: SIMPLE_TYPES[option.type] };
}

/** A command as Discord's API takes it. */
export function define(command: SlashCommand, userInstalls: boolean): Definition {
  const forUsers = userInstalls && !command.isForServers;
  return {
    ...named(command),
    default_member_permissions: null,
    integration_types: [Install.GuildInstall, ...(forUsers ? [Install.UserInstall] : [])],
    contexts: [
      Where.Guild,
      ...(command.isForServers ? [] : [Where.BotDM]),
      ...(forUsers ? [Where.PrivateChannel] : []),
    ],
    options: command.subcommands.map((subcommand) => ({
      ...named(subcommand),
      type: OptionType.Subcommand,
      options: (subcommand.options ?? []).map(defineOption),
    })),
  };
}
