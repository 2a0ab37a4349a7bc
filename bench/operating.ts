import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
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

const GAMES_TIMED = 20;
const AT_ONCE = 20;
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
async function store(
  db: Database,
  states: readonly Match[],
  games: number,
  atOnce = AT_ONCE,
): Promise<void> {
  const [matches, boards] = [createMatchStorage(db, GAMES, []), createBoardStorage(db)];
  const play = async (game: number): Promise<void> => {
    const id = String(game).padStart(16, '0');
    for (const state of states) {
      const next = { ...state, id, place: { ...state.place, channelId: snowflake(game) } };
      const previous = await matches.get(id);
      await (previous === null ? matches.insert(next) : matches.save(previous, next));
      const row = { messageId: snowflake(game), otherMessages: [], shownVersion: next.version };
      await boards.record(id, { ...row, status: 'done', version: next.version });
      await nextTurn();
    }
  };
  for (let first = 0; first < games; first += atOnce) {
    await Promise.all(Array.from({ length: atOnce }, (_, game) => play(first + game)));
  }
}

async function timeMoves(
  name: string,
  db: Database,
  states: readonly Match[],
  atOnce = AT_ONCE,
): Promise<void> {
  const [cpu, start, stalls] = [process.cpuUsage(), performance.now(), monitorEventLoopDelay()];
  stalls.enable();
  await store(db, states, GAMES_TIMED, atOnce);
  stalls.disable();
  const { user, system } = process.cpuUsage(cpu);
  const each = (ms: number): string => (ms / GAMES_TIMED / states.length).toFixed(2);
  console.log(
    `${name}, ${atOnce} at once: a move takes ${each((user + system) / 1000)} ms of CPU and ` +
      `${each((performance.now() - start) * atOnce)} ms in all. ` +
      `Longest stall: ${Math.round(stalls.max / 1e6)} ms`,
  );
  await db.destroy();
}

/** The baseline: libsql as it comes, with neither our flush nor our cache of statements. */
async function plainSqlite(synchronous: string): Promise<Database> {
  const database = new Sqlite(join(folder, `${synchronous}.db`));
  database.exec(
    `pragma journal_mode = wal; pragma synchronous = ${synchronous}; pragma secure_delete = on`,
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
  // Untimed, so that whichever comes first is not charged for the compiler's work.
  await closingAfter(await plainSqlite('off'), (db) => store(db, duel, GAMES_TIMED));
  await timeMoves('SQLite', await openDatabase(join(folder, 'together.db')), duel);
  await timeMoves('SQLite', await openDatabase(join(folder, 'alone.db')), duel, 1);
  await timeMoves('Plain libsql, never flushed', await plainSqlite('normal'), duel);
  await timeMoves('Plain libsql, synchronous = full', await plainSqlite('full'), duel);
  await measureSpace(duel);
  const [url] = process.argv.slice(2);
  if (url !== undefined) await timeMoves('PostgreSQL', await openDatabase(url), duel, 1);
  for (const servers of [1, 1000]) await measureMemory(servers);
} finally {
  rmSync(folder, { recursive: true });
}
