import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationCommandType, Routes, type APIApplicationCommand, type REST } from 'discord.js';
import type { Log } from '../../core/log.js';
import { MINUTE } from '../../core/time.js';
import { failureOf, isInvalidBody } from '../api/errors.js';
import type { SlashCommand } from '../interactions/command.js';
import type { Directory } from '../interactions/context.js';
import { define } from './definitions.js';

const { ChatInput, PrimaryEntryPoint } = ApplicationCommandType;

const LONGEST_PAUSE = 5 * MINUTE;

export interface Registry {
  readonly directory: Directory;
  /**
   * Replaces the whole list, so that starting twice lists each command once. A fault that may pass
   * is tried again, after `pauseMs` and then ever longer. Resolves once Discord has the commands,
   * even if only from an earlier start, and rejects if it refuses them and has none.
   */
  register(rest: REST, applicationId: string, pauseMs: number): Promise<void>;
  stop(): void;
}

export function createRegistry(commands: readonly SlashCommand[], log: Log): Registry {
  const ids = new Map<string, string>();
  const stopping = new AbortController();

  function noteIds(listed: readonly APIApplicationCommand[]): void {
    for (const { type, name, id } of listed) if (type === ChatInput) ids.set(name, id);
  }

  async function replace(rest: REST, applicationId: string): Promise<void> {
    const route = Routes.applicationCommands(applicationId);
    const query = new URLSearchParams({ with_localizations: 'true' });
    const listed = (await rest.get(route, { query })) as APIApplicationCommand[];
    noteIds(listed);
    // Activities add an Entry Point command, and Discord refuses a list that leaves it out.
    const kept = listed
      .filter(({ type }) => type === PrimaryEntryPoint)
      .map(({ application_id: _application, version: _version, ...command }) => command);

    async function put(userInstalls: boolean): Promise<void> {
      const body = [...commands.map((command) => define(command, userInstalls)), ...kept];
      noteIds((await rest.put(route, { body })) as APIApplicationCommand[]);
    }
    try {
      await put(true);
    } catch (error) {
      if (!isInvalidBody(error)) throw error;
      // The likely cause is an application with User Install switched off in the portal.
      await put(false);
      log.warn({ error }, 'Commands are registered for servers only, not for user installs');
    }
  }

  async function persist(
    attempt: () => Promise<void>,
    pauseMs: number,
    onUsable: () => void,
  ): Promise<void> {
    for (let pause = pauseMs; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        return await attempt();
      } catch (error) {
        const mayPass = failureOf(error) === 'passing';
        const isUsable = commands.some(({ name }) => ids.has(name));
        if (!mayPass && !isUsable) throw error;
        if (!mayPass)
          return log.error({ error }, 'Discord refused the commands, and keeps the old ones');
        log.warn({ error, pauseMs: pause }, 'The commands will be registered after a pause');
        if (isUsable) onUsable();
      }
      await sleep(pause, undefined, { signal: stopping.signal });
    }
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

    register: (rest, applicationId, pauseMs) =>
      new Promise((resolve, reject) => {
        persist(() => replace(rest, applicationId), pauseMs, resolve).then(resolve, reject);
      }),

    stop: () => stopping.abort(),
  };
}
