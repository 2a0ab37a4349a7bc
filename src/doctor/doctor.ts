import { readConfig, readDatabaseUrl, type Config, type Environment } from '../config.js';
import type { SlashCommand } from '../discord/interactions/command.js';
import { dialectOf } from '../store/database.js';
import { sqlite } from '../store/sqlite.js';
import { checkApplication } from './application.js';
import { checkChannel, type Trial } from './channel.js';
import { checkPostgres, checkSqlite } from './database.js';
import { checkToken, createVisitor } from './discord.js';
import { attempt, ok, warn, type Findings } from './finding.js';
import { checkVoice, type Audition } from './voice.js';

export interface Visit {
  readonly environment: Environment;
  readonly commands: readonly SlashCommand[];
  /** Null if no channel was given. */
  readonly trial: Trial | null;
  readonly audition?: Audition | undefined;
}

async function* checkSettings({ environment }: Visit): Findings<Config> {
  const config = readConfig(environment);
  yield ok('The settings are valid.');
  return config;
}

async function* checkDatabase({ environment }: Visit): Findings {
  const url = readDatabaseUrl(environment);
  const what = 'Cannot use the database';
  yield* dialectOf(url) === sqlite
    ? attempt(checkSqlite(url), what, 'Check DATABASE_URL, or restore a backup.')
    : attempt(checkPostgres(url), what, 'Check DATABASE_URL, and that the server is up.');
}

async function* checkDiscord(config: Config, { commands, trial, audition }: Visit): Findings {
  const client = createVisitor(config);
  const { rest } = client;
  const network = `Check ${config.apiUrl === null ? 'the network' : 'DISCORD_API_URL'}, and try again.`;
  try {
    const application = yield* attempt(checkToken(rest), 'Cannot reach Discord', network);
    if (application === null) return;
    const checks = checkApplication(rest, application, config, commands);
    yield* attempt(checks, 'Cannot check the application', network);
    if (audition) {
      const cure = 'Check the id of the voice channel. If it is right, sound does not work.';
      yield* attempt(checkVoice(rest, config, audition), 'Cannot play a sound', cure);
    }
    if (trial === null) return;
    yield* attempt(
      checkChannel(client, application.bot?.id ?? application.id, trial),
      'Cannot use the channel',
      'Check its id, that its server has added the bot, and that the bot may view it.',
    );
  } finally {
    await client.destroy();
  }
}

/** Everything but the machine. It writes nothing, except the board in a channel. */
export async function* examine(visit: Visit): Findings {
  const config = yield* attempt(checkSettings(visit), 'Cannot read the settings', 'Check .env.');
  yield* attempt(checkDatabase(visit), 'Cannot find the database', 'Check DATABASE_URL.');
  if (config === null) yield warn('Discord was not asked. Mend the settings, and run this again.');
  else yield* checkDiscord(config, visit);
}
