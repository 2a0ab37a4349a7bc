import {
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  OAuth2Scopes,
  PermissionsBitField,
  Routes,
  UserFlags,
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  type REST,
} from 'discord.js';
import type { Config } from '../config.js';
import { MINUTE } from '../core/time.js';
import { installLink, PERMISSIONS } from '../discord/api/permissions.js';
import type { SlashCommand } from '../discord/interactions/command.js';
import { accountInstallLink } from '../operations/application.js';
import { pauseBeforeLogin } from '../operations/logins.js';
import { fail, ok, warn, type Finding, type Findings } from './finding.js';

/** Verifying takes days, so the warning comes before the cap of 100. */
const NEARLY_CAPPED = 75;

/** The names as the portal and Discord's settings spell them. */
export const spell = (permissions: readonly string[]): string =>
  permissions.map((name) => name.replace(/(?<=.)[A-Z]/g, ' $&').replace(' In ', ' in ')).join(', ');

function checkEndpoint({ interactions_endpoint_url }: APIApplication): Finding {
  if (!interactions_endpoint_url) return ok('No interactions endpoint takes commands away.');
  return fail(
    'Discord sends commands to an Interactions Endpoint URL, so the bot would hear none. ' +
      "Empty that field on the portal's General Information page.",
  );
}

function checkServerInstall(application: APIApplication): Finding {
  const { id, integration_types_config: types, bot_require_code_grant } = application;
  if (types !== undefined && types[Install.GuildInstall] === undefined) {
    return fail(
      "No server can add the bot. Turn on Guild Install on the portal's Installation page.",
    );
  }
  if (bot_require_code_grant) {
    return fail(
      "No install link works. Turn off Requires OAuth2 Code Grant on the portal's Bot page.",
    );
  }
  return ok(`Servers can add the bot: ${installLink(id)}`);
}

function checkAccountInstall(application: APIApplication): Finding {
  const link = accountInstallLink(application);
  if (link !== null) return ok(`People can add it to their accounts: ${link}`);
  return warn(
    'People cannot play in group DMs, or in servers without the bot. ' +
      "To let them, turn on User Install on the portal's Installation page.",
  );
}

function checkDefaults({ integration_types_config, install_params }: APIApplication): Finding {
  const defaults =
    integration_types_config?.[Install.GuildInstall]?.oauth2_install_params ?? install_params;
  const where =
    "to Guild Install, under Default Install Settings on the portal's Installation page.";
  if (defaults === undefined) return ok('There are no Default Install Settings to go wrong.');
  if (!defaults.scopes.includes(OAuth2Scopes.Bot)) {
    return warn(`Add App installs the commands without the bot. Add the scope bot ${where}`);
  }
  const missing = new PermissionsBitField(BigInt(defaults.permissions)).missing(PERMISSIONS);
  if (missing.length === 0) return ok('Default Install Settings add the bot and its permissions.');
  return warn(`Add App leaves out permissions. Add ${spell(missing)} ${where}`);
}

function checkSize({ approximate_guild_count: servers = 0, bot }: APIApplication): Finding {
  const isVerified = (((bot?.flags ?? 0) | (bot?.public_flags ?? 0)) & UserFlags.VerifiedBot) !== 0;
  if (isVerified || servers < NEARLY_CAPPED) return ok(`Servers that have the bot: ${servers}.`);
  return warn(`The bot is in ${servers} servers, and stops at 100. Verify the app in the portal.`);
}

interface Named {
  readonly name: string;
  readonly options?: readonly Named[];
}

/** Each command, subcommand and option, as it would be typed. */
const pathsOf = ({ name, options = [] }: Named): string[] => [
  name,
  ...options.flatMap(pathsOf).map((path) => `${name} ${path}`),
];

function checkCommands(all: APIApplicationCommand[], commands: readonly SlashCommand[]): Finding {
  const listed = all.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  if (listed.length === 0) return warn('No commands are registered. Run pinflip start.');
  const found = listed.flatMap(pathsOf);
  const wanted = commands.flatMap(({ name, subcommands }) =>
    pathsOf({ name, options: subcommands }),
  );
  const odd = [...wanted, ...found].find((path) => found.includes(path) !== wanted.includes(path));
  if (odd === undefined) return ok(`All ${listed.length} commands are registered.`);
  return warn(
    `The registered commands are not this version's: /${odd} is ` +
      `${wanted.includes(odd) ? 'missing' : 'unknown'}. Start the bot, which replaces them.`,
  );
}

function checkLogins(gateway: APIGatewayBotInfo, config: Config): Finding {
  const { remaining, total } = gateway.session_start_limit;
  const left = `${remaining} of today's ${total} logins are left`;
  const minutes = Math.ceil(pauseBeforeLogin(gateway, config) / MINUTE);
  if (minutes === 0) return ok(`${left}.`);
  return warn(`${left}, so a start waits ${minutes} min. Look in the log for a crash loop.`);
}

export async function* checkApplication(
  rest: REST,
  application: APIApplication,
  config: Config,
  commands: readonly SlashCommand[],
): Findings {
  const checks = [checkEndpoint, checkServerInstall, checkAccountInstall, checkDefaults, checkSize];
  yield* checks.map((check) => check(application));
  const registered = await rest.get(Routes.applicationCommands(application.id));
  yield checkCommands(registered as APIApplicationCommand[], commands);
  yield checkLogins((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo, config);
}
