import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readEnvironment } from '../src/cli/environment.js';
import { missingToken, readConfig, readDatabaseUrl } from '../src/config.js';

const TOKEN = 'abc.DEF-123_x';

describe('settings', () => {
  test('need only a token', () => {
    expect(readConfig({ DISCORD_TOKEN: TOKEN })).toMatchObject({
      token: TOKEN,
      apiUrl: null,
      databaseUrl: 'data/pinflip.db',
      shardCount: null,
      shardIds: null,
      httpPort: null,
      httpHost: '127.0.0.1',
      logLevel: 'info',
    });
  });

  test('are read as people write them', () => {
    const config = readConfig({
      DISCORD_TOKEN: ` “Bot ${TOKEN}” `,
      DISCORD_API_URL: 'http://127.0.0.1:4000/api/',
      SHARD_COUNT: '8',
      SHARD_IDS: '0, 2 - 4,2',
      LOG_LEVEL: 'DEBUG',
    });
    expect(config).toMatchObject({
      token: TOKEN,
      apiUrl: 'http://127.0.0.1:4000/api',
      shardIds: [0, 2, 3, 4],
      logLevel: 'debug',
    });
  });

  test.each([
    ['DISCORD_TOKEN', 'two words'],
    ['DISCORD_API_URL', '127.0.0.1:4000/api'],
    ['DISCORD_API_URL', 'http://127.0.0.1:4000/api/v10'],
    ['DATABASE_URL', 'mysql://user:secret@127.0.0.1/games'],
    ['DATABASE_URL', 'sqlite:///games.db'],
    ['DATABASE_POOL_SIZE', 'many'],
    ['SHARD_COUNT', '-7'],
    ['SHARD_IDS', '3-1'],
    ['SHARD_IDS', '2;3'],
    ['SHARD_IDS', '7'],
    ['HTTP_PORT', '70000'],
    ['WORKERS', '1.5'],
    ['LOG_LEVEL', 'loud'],
  ])('refuse %s=%s in one line that names the setting and not its value', (name, value) => {
    const read = () => readConfig({ DISCORD_TOKEN: TOKEN, SHARD_COUNT: '4', [name]: value });
    expect(read).toThrow(new RegExp(`^${name} (?!.*${value}).+$`));
  });
});

describe('the token', () => {
  const SHAPED = `${'M'.repeat(26)}.GaBcDe.${'x'.repeat(38)}`;

  test.each([
    ['TOKEN', TOKEN],
    ['BOT_TOKEN', TOKEN],
    ['DISCORD_BOT_TOKEN', TOKEN],
    ['discord_token', TOKEN],
    ['SECRET', SHAPED],
  ])('under the name %s is pointed out, and not quoted', (name, value) => {
    const message = missingToken({ GITHUB_TOKEN: 'other', [name]: value });
    expect(message).toContain(`DISCORD_TOKEN= in place of ${name}=`);
    expect(message).not.toContain(value);
  });

  test.each(['<the token>', `<${TOKEN}>`, `"[${TOKEN}]"`, `Bot {${TOKEN}}`])(
    'written as %s is refused for its brackets',
    (DISCORD_TOKEN) => {
      expect(() => readConfig({ DISCORD_TOKEN })).toThrow(/^DISCORD_TOKEN is written in brackets/);
    },
  );

  test('is asked for with no brackets to copy', () => {
    expect(missingToken({})).toMatch(/^DISCORD_TOKEN is not set\.[^<>]+$/);
  });
});

test.each([
  ['~/bot.db', join(homedir(), 'bot.db')],
  ['file:bot.db', 'bot.db'],
  ['file:./my%20bot.db?mode=rwc', './my bot.db'],
  ['file:///var/bot.db', '/var/bot.db'],
  ['sqlite:bot.db', 'bot.db'],
  ['sqlite://bot.db', 'bot.db'],
  ['sqlite:~/bot.db', join(homedir(), 'bot.db')],
  ['~bot.db', '~bot.db'],
  ['C:\\Users\\ann@work\\bot.db', 'C:\\Users\\ann@work\\bot.db'],
  ['/home/ann@work/12:30.db', '/home/ann@work/12:30.db'],
])('DATABASE_URL=%s is the file %s', (DATABASE_URL, url) => {
  expect(readDatabaseUrl({ DATABASE_URL })).toBe(url);
});

test.each([
  'pinflip:hunter2@db/pinflip',
  'pinflip:hun/ter2@db',
  '//pinflip:hunter2@db/pinflip',
  'postgres:/pinflip:hunter2@db/pinflip',
  'sqlite://pinflip:hunter2@db/pinflip',
  'pinflip@db/pinflip',
  'db.example:5432/pinflip',
  'host=db user=pinflip password=hunter2',
  'Server=db;Uid=pinflip;Pwd=hunter2',
  'db/pinflip?password=hunter2',
])('DATABASE_URL=%s is refused, and not repeated', (DATABASE_URL) => {
  expect(() => readDatabaseUrl({ DATABASE_URL })).toThrow(
    /^DATABASE_URL must be the path of a SQLite file, or a URL that begins postgres:\/\/\.$/,
  );
});

describe('.env', () => {
  async function read(saved: string | Buffer, real = {}) {
    const folder = await mkdtemp(join(tmpdir(), 'pinflip-test-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, '.env'), saved);
    return readConfig(readEnvironment(join(folder, '.env'), real));
  }
  const TEXT = `DISCORD_TOKEN=${TOKEN}\r\nWORKERS=3\r\n`;

  test.each([
    ['by Notepad', `\uFEFF${TEXT}`],
    ['by PowerShell', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['with quotes and a prefix', `DISCORD_TOKEN = "Bot ${TOKEN}"\r\nWORKERS='3'`],
    ['by echo in cmd', `"DISCORD_TOKEN=${TOKEN}" \r\n"WORKERS=3" \r\n`],
    ['with a shell’s words', `set DISCORD_TOKEN=${TOKEN}\r\n$env:WORKERS = "3"\r\n`],
  ])('is read as saved %s', async (_, saved) => {
    expect(await read(saved)).toMatchObject({ token: TOKEN, workers: 3 });
  });

  test('keeps a Windows path whole', async () => {
    const path = String.raw`C:\new\records\pinflip.db`;
    expect(await read(`${TEXT}DATABASE_URL="${path}"`)).toMatchObject({ databaseUrl: path });
  });

  test.each(['Frédéric', 'André', 'Müller', 'Søren'])(
    'in Windows-1252 names the folder %s',
    async (name) => {
      const saved = Buffer.from(`${TEXT}DATABASE_URL=${name}/bot.db`, 'latin1');
      expect(await read(saved)).toMatchObject({ databaseUrl: `${name}/bot.db` });
    },
  );

  test('gives way to the real environment, unless that is empty', async () => {
    expect(await read(TEXT, { WORKERS: '2', DISCORD_TOKEN: '' })).toMatchObject({
      token: TOKEN,
      workers: 2,
    });
  });

  test('made from the example needs only its token filled in', async () => {
    const example = await readFile(new URL('../.env.example', import.meta.url), 'utf8');
    expect(await read(example.replace('DISCORD_TOKEN=', `$&${TOKEN}`))).toEqual(
      readConfig({ DISCORD_TOKEN: TOKEN }),
    );
  });
});
