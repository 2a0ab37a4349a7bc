import { z } from 'zod';
import { LOG_LEVELS } from './core/log.js';
import { UserError } from './core/user-error.js';
import { isFilePath, isPostgresUrl, locateDatabase, WHAT_A_DATABASE_IS } from './store/location.js';
import { workersFor } from './workers/count.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly token: string;
  /** Null is Discord's own. */
  readonly apiUrl: string | null;
  readonly databaseUrl: string;
  /** The most connections to PostgreSQL. */
  readonly databasePoolSize: number;
  /** Null is what Discord advises. */
  readonly shardCount: number | null;
  /** Null is all of them. */
  readonly shardIds: readonly number[] | null;
  /** Null is off. */
  readonly httpPort: number | null;
  readonly httpHost: string;
  readonly workers: number;
  readonly logLevel: string;
}

const NO_TOKEN =
  'DISCORD_TOKEN is not set. Make an application at https://discord.com/developers/applications, ' +
  'open its Bot page, press Reset Token, and paste it after DISCORD_TOKEN= in a file named .env.';

/** What other bots call it. */
const TOKEN_NAME = /^(discord|pinflip)?[_-]?(bot|client|app)?[_-]?token$/i;
const TOKEN_SHAPE = /^(Bot )?[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}$/;

/** Guides put these around the place for a value, and they get typed along with it. */
const IN_BRACKETS = /^(Bot\s+)?(<.*>|\[.*\]|\{.*\}|\(.*\))$/is;

const MOST_SHARDS = 4096;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= min && value <= max, error);
}

const SHARD_LIST = 'must list shards, such as 0,1 or 0-3';

function expandRanges(list: string): number[] {
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return last < first ? [NaN] : Array.from({ length: last - first + 1 }, (_, n) => first + n);
  });
}

const settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, 'holds a space or an unusual character; copy it again')),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address that ends in /api' })
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => url.endsWith('/api'), 'must end in /api')
    .optional(),
  DATABASE_URL: z
    .string()
    .default('data/pinflip.db')
    .transform(locateDatabase)
    .refine((url) => isPostgresUrl(url) || isFilePath(url), `must be ${WHAT_A_DATABASE_IS}`),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  SHARD_IDS: z
    .string()
    .transform((list) => list.replace(/\s*([,-])\s*/g, '$1'))
    .pipe(z.string().regex(/^\d{1,4}(-\d{1,4})?(,\d{1,4}(-\d{1,4})?)*$/, SHARD_LIST))
    .transform((list) => [...new Set(expandRanges(list))])
    .refine((ids) => ids.every(Number.isInteger), SHARD_LIST)
    .optional(),
  HTTP_PORT: wholeNumber(1, 65_535).optional(),
  HTTP_HOST: z.string().default('127.0.0.1'),
  WORKERS: wholeNumber(1, 64).default(workersFor()),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
});

/** Spaces and quotes come along with pasting, and `set X="…"` keeps its quotes. Empty is unset. */
function settingIn(environment: Environment, name: string): string | undefined {
  const value = environment[name]
    ?.trim()
    .replace(/^["'“‘](.*)["'”’]$/su, '$1')
    .trim();
  return value === '' ? undefined : value;
}

/** A fault names the setting and never its value, which may be secret. */
function check<Schema extends z.ZodObject>(
  schema: Schema,
  environment: Environment,
): z.output<Schema> {
  const names = Object.keys(schema.shape);
  const bracketed = names.find((name) => IN_BRACKETS.test(settingIn(environment, name) ?? ''));
  if (bracketed !== undefined) {
    throw new UserError(`${bracketed} is written in brackets. Give its value without them.`);
  }
  const parsed = schema.safeParse(
    Object.fromEntries(names.map((name) => [name, settingIn(environment, name)])),
  );
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
    throw new UserError(faults.join(' '));
  }
  return parsed.data;
}

/** Says what to do about a missing token. Null if it is there. */
export function missingToken(environment: Environment): string | null {
  if (settingIn(environment, 'DISCORD_TOKEN') !== undefined) return null;
  const misnamed = Object.keys(environment).find((name) => {
    const value = settingIn(environment, name);
    return value !== undefined && (TOKEN_NAME.test(name) || TOKEN_SHAPE.test(value));
  });
  if (misnamed === undefined) return NO_TOKEN;
  return (
    `DISCORD_TOKEN is not set, but ${misnamed} is, which Pinflip does not read. ` +
    `If that is the bot's token, begin its line with DISCORD_TOKEN= in place of ${misnamed}=.`
  );
}

/** For the commands that need no token. */
export function readDatabaseUrl(environment: Environment): string {
  return check(settings.pick({ DATABASE_URL: true }), environment).DATABASE_URL;
}

/** Checks every setting. */
export function readConfig(environment: Environment): Config {
  const missing = missingToken(environment);
  if (missing !== null) throw new UserError(missing);
  const data = check(settings, environment);
  if (data.SHARD_IDS?.some((id) => id >= (data.SHARD_COUNT ?? 0))) {
    throw new UserError('SHARD_IDS needs a SHARD_COUNT above its highest id. Ids start at 0.');
  }
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL ?? null,
    databaseUrl: data.DATABASE_URL,
    databasePoolSize: data.DATABASE_POOL_SIZE,
    shardCount: data.SHARD_COUNT ?? null,
    shardIds: data.SHARD_IDS ?? null,
    httpPort: data.HTTP_PORT ?? null,
    httpHost: data.HTTP_HOST,
    workers: data.WORKERS,
    logLevel: data.LOG_LEVEL,
  };
}
