import { Events, type AutocompleteInteraction, type Client, type Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { createAllowance, type Rate } from '../../core/allowance.js';
import { SECOND } from '../../core/time.js';
import { languageOf } from '../../i18n/languages.js';
import { translator } from '../../i18n/translate.js';
import { UnsureSave } from '../../match/confirm-saves.js';
import type { MatchService } from '../../match/service.js';
import { movesOnly, NotAMove, noticingMoves } from '../../operations/flood.js';
import { failureOf } from '../api/errors.js';
import { formatDuration, memberName } from '../messages/format.js';
import { publicTranslator } from '../messages/style.js';
import type { SlashCommand, Subcommand } from './command.js';
import type { Context, Services } from './context.js';
import { controlNameOf } from './control.js';
import { replyPrivately, type Repliable } from './replies.js';

/** Never rejects: this is the one place where a handler's bug is caught. */
export type Router = (interaction: Interaction) => Promise<void>;

/** A saved move costs nothing, and nor do the taps that put a guess together on the pad. */
const REQUESTS_IN_A_MOVE = 8;

/** Autocomplete asks at every key, so it has an allowance of its own. */
const SUGGESTION_RATE: Rate = { burst: 100, perSecond: 10 };

function isRepliable(interaction: Interaction): interaction is Interaction & Repliable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageComponent() ||
    interaction.isModalSubmit()
  );
}

/** Such as `games help`, or a control's name. It holds nothing that a member typed. */
export function routeOf(interaction: Repliable | AutocompleteInteraction): string {
  return 'customId' in interaction
    ? controlNameOf(interaction.customId)
    : `${interaction.commandName} ${interaction.options.getSubcommand(false)}`;
}

export function createRouter(parts: {
  readonly commands: readonly SlashCommand[];
  readonly services: Services;
  /** Runs after each command or control has been answered. */
  readonly afterAnswer: (interaction: Repliable, context: Context) => Promise<void>;
  readonly floodRate: Rate;
  readonly onFlood: () => void;
}): Router {
  const { commands, services, afterAnswer } = parts;
  const requests = createAllowance(parts.floodRate, services.now);
  const suggestions = createAllowance(SUGGESTION_RATE, services.now);
  const subcommands = new Map<string, Subcommand>(
    commands.flatMap(({ name, subcommands: list }) => list.map((it) => [`${name} ${it.name}`, it])),
  );
  const controls = new Map(commands.flatMap((it) => it.controls).map((it) => [it.name, it]));
  // A resumed gateway may deliver an interaction twice.
  const seen = new LRUCache<string, true>({ max: 10_000 });

  async function contextOf(interaction: Interaction): Promise<Context> {
    const { names } = services;
    names.note(interaction);
    const settings = await services.store.settings.get(interaction.guildId);
    return {
      ...services,
      settings,
      nameFor: (id) => memberName({ id, name: names.nameOf(interaction.guildId, id) }),
      t: translator(languageOf(interaction.locale)),
      tPublic: publicTranslator(settings, interaction.guildLocale ?? interaction.locale),
    };
  }

  async function answer(
    interaction: Interaction & Repliable,
    matches: MatchService,
  ): Promise<void> {
    const context = { ...(await contextOf(interaction)), matches };
    const route = routeOf(interaction);
    const answering = interaction.isChatInputCommand()
      ? subcommands.get(route)?.run(interaction, context)
      : controls.get(route)?.run(interaction, context);
    if (answering === undefined) {
      return replyPrivately(
        interaction,
        context.t('refuse.unknown', { help: context.mention('games help') }),
      );
    }
    await answering;
    return afterAnswer(interaction, context);
  }

  function carriesMove(interaction: Repliable): boolean {
    const route = routeOf(interaction);
    if ('customId' in interaction)
      return controls.get(route)?.carriesMove?.(interaction.customId) ?? false;
    return interaction.options.get(subcommands.get(route)?.moveOption ?? '') !== null;
  }

  async function admit(interaction: Interaction & Repliable): Promise<void> {
    const memberId = interaction.user.id;
    const waitMs = requests.spend(memberId);
    if (waitMs === 0) {
      const refund = (): void => requests.refund(memberId, REQUESTS_IN_A_MOVE);
      return answer(interaction, noticingMoves(services.matches, refund));
    }
    try {
      if (carriesMove(interaction)) return await answer(interaction, movesOnly(services.matches));
    } catch (error) {
      if (!(error instanceof NotAMove)) throw error;
    }
    parts.onFlood();
    const t = translator(languageOf(interaction.locale));
    const duration = formatDuration(t, Math.max(SECOND, waitMs));
    return replyPrivately(interaction, t('refuse.flood', { duration }));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const subcommand = subcommands.get(routeOf(interaction));
    const isFlooding = suggestions.spend(interaction.user.id) > 0;
    if (isFlooding || subcommand?.suggest === undefined) return interaction.respond([]);
    return subcommand.suggest(interaction, await contextOf(interaction));
  }

  async function apologise(interaction: Repliable, error: unknown): Promise<void> {
    const route = routeOf(interaction);
    if (failureOf(error) === 'token-dead') {
      return services.log.warn({ error, route }, 'An interaction expired before its answer');
    }
    services.log.error({ error, route }, 'An interaction failed');
    // Once there is an answer, "nothing changed" might not be true.
    if (interaction.replied) return;
    await replyPrivately(
      interaction,
      translator(languageOf(interaction.locale))(
        error instanceof UnsureSave ? 'refuse.unsure' : 'refuse.failed',
      ),
    );
  }

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    try {
      if (interaction.isAutocomplete()) await suggest(interaction);
      else if (isRepliable(interaction)) {
        await admit(interaction).catch((error: unknown) => apologise(interaction, error));
      }
    } catch (error) {
      services.log.warn({ error }, 'An interaction could not be answered');
    }
  };
}

/** Routes the client's interactions. Stopping takes no more, and waits for those in hand. */
export function listen(client: Client, route: Router): { stop(): Promise<void> } {
  const inHand = new Set<Promise<void>>();
  function take(interaction: Interaction): void {
    const handled = route(interaction).finally(() => inHand.delete(handled));
    inHand.add(handled);
  }
  client.on(Events.InteractionCreate, take);
  return {
    async stop() {
      client.off(Events.InteractionCreate, take);
      await Promise.all(inHand);
    },
  };
}
