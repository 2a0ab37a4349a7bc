import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { languageOf } from '../i18n/languages.js';
import { translator } from '../i18n/translate.js';
import type { SlashCommand, Subcommand } from './command.js';
import type { Context, Services } from './context.js';
import { controlNameOf } from './control.js';
import { failureOf } from './errors.js';
import { publicTranslator } from './look.js';
import { tell, type Request } from './replies.js';

/** Never rejects: this is the one place where a handler's bug is caught. */
export type Router = (interaction: Interaction) => Promise<void>;

function isRequest(interaction: Interaction): interaction is Interaction & Request {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageComponent() ||
    interaction.isModalSubmit()
  );
}

/** Such as `othello move`, or a control's name. It holds nothing that a member typed. */
export function routeOf(interaction: Request | AutocompleteInteraction): string {
  return 'customId' in interaction
    ? controlNameOf(interaction.customId)
    : `${interaction.commandName} ${interaction.options.getSubcommand(false)}`;
}

export function createRouter(parts: {
  readonly commands: readonly SlashCommand[];
  readonly services: Services;
  /** Runs after each command has been answered. */
  readonly afterCommand: (interaction: Request, context: Context) => Promise<void>;
}): Router {
  const { commands, services, afterCommand } = parts;
  const subcommands = new Map<string, Subcommand>(
    commands.flatMap(({ name, subcommands: list }) => list.map((it) => [`${name} ${it.name}`, it])),
  );
  const controls = new Map(commands.flatMap((it) => it.controls).map((it) => [it.name, it]));
  // A resumed gateway may deliver an interaction twice.
  const seen = new LRUCache<string, true>({ max: 10_000 });

  async function contextOf(interaction: Interaction): Promise<Context> {
    const settings = await services.store.settings.get(interaction.guildId);
    return {
      ...services,
      settings,
      t: translator(languageOf(interaction.locale)),
      tPublic: publicTranslator(settings, interaction.guildLocale ?? interaction.locale),
    };
  }

  async function answer(interaction: Interaction & Request): Promise<void> {
    const context = await contextOf(interaction);
    const route = routeOf(interaction);
    if (interaction.isChatInputCommand()) {
      const subcommand = subcommands.get(route);
      if (subcommand !== undefined) {
        await subcommand.run(interaction, context);
        return afterCommand(interaction, context);
      }
    } else {
      const control = controls.get(route);
      if (control !== undefined) return control.run(interaction, context);
    }
    return tell(interaction, context.t('refuse.unknown', { help: context.mention('games help') }));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const subcommand = subcommands.get(routeOf(interaction));
    if (subcommand?.suggest === undefined) return interaction.respond([]);
    return subcommand.suggest(interaction, await contextOf(interaction));
  }

  async function apologise(interaction: Request, error: unknown): Promise<void> {
    const route = routeOf(interaction);
    if (failureOf(error) === 'token-dead') {
      return services.log.warn({ error, route }, 'An interaction expired before its answer');
    }
    services.log.error({ error, route }, 'An interaction failed');
    // Once there is an answer, "nothing changed" might not be true.
    if (interaction.replied) return;
    await tell(interaction, translator(languageOf(interaction.locale))('refuse.failed'));
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    try {
      if (interaction.isAutocomplete()) await suggest(interaction);
      else if (isRequest(interaction)) {
        await answer(interaction).catch((error: unknown) => apologise(interaction, error));
      }
    } catch (error) {
      services.log.warn({ error }, 'An interaction could not be answered');
    }
  };
}
