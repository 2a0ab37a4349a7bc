import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import { GAMES } from '../commands/index.js';
import { packageFile } from '../src/core/package.js';
import { pick, seededRandom } from '../src/core/random.js';
import { unwrap } from '../src/core/result.js';
import { DAY } from '../src/core/time.js';
import { moveNames } from '../commands/othello/board/controls.js';
import { othello, type OthelloSetup } from '../src/games/othello/game.js';
import { accept, create, move } from '../src/match/lifecycle.js';
import { memberAt, stateOf, type Match } from '../src/match/match.js';
import { startStandIn } from '../src/stand-in/index.js';
import { backUp } from '../src/store/backup.js';
import { createBoardStorage } from '../src/store/boards.js';
import { migrate, openDatabase } from '../src/store/database.js';
import { closingAfter } from '../src/store/dialect.js';
import { createMatchStorage } from '../src/store/matches.js';
import type { Database, Tables } from '../src/store/schema.js';

// The database figures in docs/figures.md. Give the URL of an empty PostgreSQL database to include it.

const GAMES_TIMED = 50;
const GAMES_STORED = 5000;
const CHANNELS_IN_A_SERVER = 30;
const METRICS_PORT = '19464';

const folder = mkdtempSync(join(tmpdir(), 'pinflip-bench-'));
const snowflake = (serial: number): string => String(10n ** 18n + BigInt(serial));

/** Every state of one whole duel. */
function playDuel(): Match<OthelloSetup>[] {
  const [black, white, random] = [snowflake(1), snowflake(2), seededRandom(1)];
  const place = { guildId: snowflake(3), channelId: '', locale: 'en-US', hasBot: true };
  const seats = [
    { kind: 'member', id: black },
    { kind: 'member', id: white },
  ] as const;
  const timeLimit = { kind: 'idle', ms: DAY } as const;
  const terms = {
    setup: { opening: [] },
    seats,
    hostId: black,
    timeLimit,
    mode: { kind: 'channel' } as const,
  };
  let match = unwrap(accept(othello, create(othello, { id: '', place, terms }, 0), white, 0));
  const states = [match];
  while (match.turn !== null) {
    const text = pick(moveNames(stateOf(othello, match).position), random);
    match = unwrap(move(othello, match, { text, by: memberAt(match, match.turn) }, Date.now()));
    states.push(match);
  }
  return states;
}

/** Plays copies of the duel through the statements that a move makes: a read and two writes. */
async function store(db: Database, states: readonly Match[], games: number): Promise<void> {
  const [matches, boards] = [createMatchStorage(db, GAMES, []), createBoardStorage(db)];
  for (let game = 0; game < games; game += 1) {
    const id = String(game).padStart(16, '0');
    for (const state of states) {
      const next = { ...state, id, place: { ...state.place, channelId: snowflake(game) } };
      const previous = await matches.get(id);
      await (previous === null ? matches.insert(next) : matches.save(previous, next));
      const row = { messageId: snowflake(game), otherMessages: [], shownVersion: next.version };
      await boards.record(id, { ...row, status: 'done', version: next.version });
    }
    await nextTurn();
  }
}

async function timeMoves(name: string, db: Database, states: readonly Match[]): Promise<void> {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  await closingAfter(db, () => store(db, states, GAMES_TIMED));
  const { user, system } = process.cpuUsage(cpu);
  const each = (ms: number): string => (ms / GAMES_TIMED / states.length).toFixed(2);
  const [cpuMs, wallMs] = [each((user + system) / 1000), each(performance.now() - start)];
  console.log(`${name}: ${cpuMs} ms of CPU and ${wallMs} ms in all for a move`);
}

async function sqliteWith(synchronous: string): Promise<Database> {
  const db = await openDatabase(join(folder, `${synchronous}.db`));
  await sql`pragma synchronous = ${sql.raw(synchronous)}`.execute(db);
  return db;
}

async function sqliteWithNoCache(): Promise<Database> {
  const database = new Sqlite(join(folder, 'plain.db'));
  database.exec(
    'pragma journal_mode = wal; pragma synchronous = normal; pragma secure_delete = on',
  );
  const dialect = new SqliteDialect({ database: database as SqliteDatabase });
  const db = new Kysely<Tables>({ dialect });
  await migrate(db);
  return db;
}

async function measureSpace(states: readonly Match[]): Promise<void> {
  const path = join(folder, 'space.db');
  await closingAfter(await openDatabase(path), (db) => store(db, states.slice(-2), GAMES_STORED));
  const start = performance.now();
  await backUp(path, join(folder, 'backup.db'));
  const rate = Math.round((GAMES_STORED / (performance.now() - start)) * 1000);
  const kilobytes = (statSync(path).size / GAMES_STORED / 1000).toFixed(1);
  console.log(`SQLite: ${kilobytes} KB for a finished duel, backed up at ${rate} games a second`);
}

async function measureMemory(servers: number): Promise<void> {
  const discord = await startStandIn({ lean: true });
  for (let count = 0; count < servers; count += 1) {
    const server = discord.server(`Server ${count}`);
    for (let serial = 0; serial < CHANNELS_IN_A_SERVER; serial += 1) server.channel(`c${serial}`);
  }
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    HTTP_PORT: METRICS_PORT,
  };
  const bot = spawn(process.execPath, [packageFile('dist/src/cli/main.js')], { cwd: folder, env });
  try {
    await discord.ready();
    const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
    const bytes = Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]);
    console.log(`Idle in ${servers} servers: ${Math.round(bytes / 1e6)} MB`);
  } finally {
    if (bot.kill()) await once(bot, 'exit');
    await discord.stop();
  }
}

try {
  const duel = playDuel();
  await measureSpace(duel);
  // Untimed, so that whichever comes first is not charged for the compiler's work.
  await closingAfter(await sqliteWith('off'), (db) => store(db, duel, GAMES_TIMED));
  await timeMoves('SQLite', await sqliteWith('normal'), duel);
  await timeMoves('SQLite, synchronous = full', await sqliteWith('full'), duel);
  await timeMoves('SQLite, no cache of statements', await sqliteWithNoCache(), duel);
  const [url] = process.argv.slice(2);
  if (url !== undefined) await timeMoves('PostgreSQL', await openDatabase(url), duel);
  for (const servers of [1, 1000]) await measureMemory(servers);
} finally {
  rmSync(folder, { recursive: true });
}
