import {
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import type { Log } from '../../core/log.js';
import type { SlashCommand } from '../interactions/command.js';
import type { Directory } from '../interactions/context.js';
import { define } from './definitions.js';

export interface Registry {
  readonly directory: Directory;
  /** Replaces the whole list, so that starting twice lists each command once. */
  register(rest: REST, applicationId: string): Promise<void>;
}

export function createRegistry(commands: readonly SlashCommand[], log: Log): Registry {
  const ids = new Map<string, string>();

  async function put(rest: REST, applicationId: string, userInstalls: boolean): Promise<void> {
    const body = commands.map((command) => define(command, userInstalls));
    const registered = await rest.put(Routes.applicationCommands(applicationId), { body });
    for (const { name, id } of registered as APIApplicationCommand[]) ids.set(name, id);
  }

  return {
    directory: {
      mention(path) {
        const id = ids.get(path.split(' ', 1)[0] ?? '');
        return id === undefined ? `\`/${path}\`` : `</${path}:${id}>`;
      },
      pathsOf: (name) =>
        commands
          .filter((command) => command.name === name)
          .flatMap(({ subcommands }) => subcommands.map((sub) => `${name} ${sub.name}`)),
    },

    async register(rest, applicationId) {
      try {
        await put(rest, applicationId, true);
      } catch (error) {
        const { InvalidFormBodyOrContentType } = RESTJSONErrorCodes;
        if (!(error instanceof DiscordAPIError && error.code === InvalidFormBodyOrContentType)) {
          throw error;
        }
        // The likely cause is an application with User Install switched off in the portal.
        await put(rest, applicationId, false);
        log.warn({ error }, 'Commands are registered for servers only, not for user installs');
      }
    },
  };
}
