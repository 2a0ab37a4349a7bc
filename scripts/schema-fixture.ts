import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PermissionFlagsBits } from 'discord.js';
import Sqlite from 'libsql';
import { startBot } from '../src/app.js';
import { readConfig } from '../src/config.js';
import { packageFile, VERSION } from '../src/core/package.js';
import { seededRandom } from '../src/core/random.js';
import { CLASSIC, contradictionOf, randomCode } from '../src/games/mastermind/rules.js';
import { startStandIn, textOf, type Actor, type StandIn } from '../src/stand-in/index.js';

// Writes this version's database as SQL text, for every later version to prove that it opens.
// It has rows in every table of members' data, and matches of each kind both finished and live.

async function play(discord: StandIn): Promise<void> {
  const channel = discord.channel();
  const ann = discord.member('ann', { permissions: PermissionFlagsBits.Administrator }).in(channel);
  const bob = discord.member('bob').in(channel);
  const resign = async (): Promise<unknown> =>
    ann.tap((await ann.type('/othello resign')).message, 'Yes, resign');
  async function duel(moves: string): Promise<void> {
    await bob.tap((await ann.type('/othello start @bob colour:black')).message, 'Accept');
    for (const [place, move] of moves.split(' ').entries()) {
      await (place % 2 === 0 ? ann : bob).type(`/othello move ${move}`);
    }
  }

  await ann.choose((await ann.type('/games-admin settings')).message, channel);
  await bob.tap((await bob.type('/games preferences')).message, 'Turn pings: off');
  await discord.offering(await ann.type('/othello move f5'), /^[a-h][1-8]$/);
  await resign();
  await duel('d3 c3');
  await resign();
  await duel('f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4 h3 h5 g7 h8');
  await resign();
  await discord.offering(await ann.type('/othello review'), /^Retry$/);
  await duel('d3 c3');
  // With no randomness, every code is four reds.
  for (const code of ['rrgg', 'rrrr', 'bbyy']) await bob.type(`/mastermind guess ${code}`);
  await ann.type('/mastermind daily rrrr');
  await bob.type('/mastermind daily ggww');
}

/** Tries codes against the rows. */
async function solvePuzzle(discord: StandIn, member: Actor): Promise<void> {
  const text = textOf(await discord.offering(await member.type('/mastermind puzzle'), /^Type$/));
  const rows = [...text.matchAll(/`(\w+)` (\d) black, (\d)/g)].map(
    ([, guess = '', black, white]) => ({
      guess,
      pins: { black: Number(black), white: Number(white) },
    }),
  );
  const [, pegs, colours] = /(\d) pegs, (\d) colours/.exec(text) ?? [];
  const variant = { ...CLASSIC, pegs: Number(pegs), colours: Number(colours) };
  const random = seededRandom(1);
  let code = randomCode(variant, random);
  while (contradictionOf(code, rows) !== null) code = randomCode(variant, random);
  await member.type(`/mastermind puzzle ${code}`);
}

async function practise(discord: StandIn): Promise<void> {
  const eve = discord.member('eve').in(discord.channel('study'));
  const lesson = await eve.tap((await eve.type('/othello learn')).message, 'Start');
  await eve.tap(lesson.message, 'd3');
  const puzzle = await eve.type('/othello puzzle');
  await eve.tap((await eve.type('/othello resign')).message, 'Yes, resign');
  await eve.tap(await discord.offering(puzzle, /^Next$/), 'Next');
  await solvePuzzle(discord, eve);
  await eve.tap(
    (await eve.tap((await eve.type('/games home')).message, 'Othello')).message,
    'Level: club',
  );
  await eve.type('/othello start private:true');
  await eve.type('/othello analyse f5d6');
  await eve.tap((await eve.type('/othello vote')).message, 'd3');

  const fay = discord.member('fay').in(discord.channel('study'));
  await fay.type('/mastermind daily rrrr');
  await fay.tap((await fay.type('/games forget')).message, 'forget-confirm');
}

async function gather(discord: StandIn): Promise<void> {
  for (const command of ['/mastermind race', '/othello tournament']) {
    const club = discord.channel(command.slice(1).replace(' ', '-'));
    const [cat, dan] = [discord.member('cat').in(club), discord.member('dan').in(club)];
    const { message: lobby } = await cat.type(command);
    await dan.tap(lobby, 'Join');
    await cat.tap(lobby, 'Start');
  }
  const racer = discord.member('cat').in(discord.channel('mastermind-race'));
  await discord.offering(await racer.type('/mastermind guess ggbb'), /^Type$/);
}

function literal(value: unknown): string {
  return typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
}

function dump(path: string): string {
  const db = new Sqlite(path);
  const schema = db.prepare('select * from sqlite_master where sql is not null order by rowid');
  const parts = schema.all() as { type: string; name: string; sql: string }[];
  const statements = parts.flatMap(({ type, name, sql }) => {
    const rows = type === 'table' ? db.prepare(`select * from "${name}"`).raw().all() : [];
    const values = (rows as unknown[][]).map((row) => row.map(literal).join(', '));
    return [sql, ...values.map((list) => `INSERT INTO "${name}" VALUES (${list})`)];
  });
  return statements.map((statement) => `${statement};\n`).join('');
}

const folder = mkdtempSync(join(tmpdir(), 'pinflip-fixture-'));
const discord = await startStandIn({ rateLimits: false, deadline: 60_000 });
const config = readConfig({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: join(folder, 'pinflip.db'),
  LOG_LEVEL: 'warn',
});
const bot = await startBot(config, { random: () => 0, frameGapMs: 10 });
try {
  await play(discord)
    .then(() => practise(discord))
    .then(() => gather(discord))
    .finally(() => bot.stop());
  const file = packageFile(`test/fixtures/schemas/${VERSION}.sql`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, dump(config.databaseUrl));
  console.log(file);
} finally {
  await discord.stop();
  rmSync(folder, { recursive: true });
}
