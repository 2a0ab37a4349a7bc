import type { AutocompleteInteraction, Interaction } from 'discord.js';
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
import type { AnswerForm, SlashCommand, Subcommand } from './command.js';
import type { Context, Services } from './context.js';
import { controlNameOf } from './control.js';
import { answerOutdated } from './outdated.js';
import { acknowledge, replyPrivately, wasAcknowledged, type Repliable } from './replies.js';

export interface Router {
  /** Never rejects: this is the one place where a handler's bug is caught. */
  route(interaction: Interaction): Promise<void>;
  mayAcknowledge(interaction: Interaction): boolean;
  /** Buys time for an interaction that will be routed later. Never rejects. */
  acknowledge(interaction: Interaction): Promise<void>;
}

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
    await (answering ?? answerOutdated(interaction, context));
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
    const mayBeAnswered = wasAcknowledged(interaction);
    if (interaction.replied && !mayBeAnswered) return;
    await replyPrivately(
      interaction,
      translator(languageOf(interaction.locale))(
        mayBeAnswered || error instanceof UnsureSave ? 'refuse.unsure' : 'refuse.failed',
      ),
    );
  }

  function answerOf(interaction: Repliable): AnswerForm {
    const handlers = interaction.isChatInputCommand() ? subcommands : controls;
    return handlers.get(routeOf(interaction))?.answer ?? 'public';
  }

  async function dispatch(interaction: Interaction): Promise<void> {
    try {
      if (interaction.isAutocomplete()) await suggest(interaction);
      else if (isRepliable(interaction)) {
        await admit(interaction).catch((error: unknown) => apologise(interaction, error));
      }
    } catch (error) {
      services.log.warn({ error }, 'An interaction could not be answered');
    }
  }

  return {
    route: dispatch,
    mayAcknowledge: (interaction) =>
      isRepliable(interaction) && ['public', 'private'].includes(answerOf(interaction)),
    async acknowledge(interaction) {
      if (!isRepliable(interaction)) return;
      const visibility = answerOf(interaction) === 'private' ? 'private' : 'public';
      await acknowledge(interaction, visibility).catch((error: unknown) =>
        services.log.warn({ error }, 'An interaction could not be acknowledged'),
      );
    },
  };
}
