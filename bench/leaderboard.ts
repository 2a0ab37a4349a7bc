import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { sql } from 'kysely';
import { PAR } from '../commands/mastermind/records.js';
import { openDatabase } from '../src/store/database.js';
import { createRecordStorage } from '../src/store/records.js';
import type { Database } from '../src/store/schema.js';
import { medianMs } from './median.js';

const GUILD = '900000000000000000';
const GAMES_A_PLAYER = 20;
const PAGE = 10;

/** One server's records, as if every player had played twenty rated games. */
async function fill(db: Database, players: number): Promise<void> {
  const upTo = (count: number): ReturnType<typeof sql> =>
    sql`with recursive each(n) as (select 0 union all select n + 1 from each where n + 1 < ${count})`;
  await sql`${upTo(players)} insert into ratings
    (game, member_id, guild_id, wins, draws, losses, rating, deviation, volatility, rated_at)
    select 'othello', 'm' || cast(n as integer), ${GUILD}, 10, 0, 10, 1000 + n * 7919 % 100003 / 100.0, 80, 0.06, 0
    from each`.execute(db);
  await sql`insert into solve_records
    (game, member_id, guild_id, played, solved, moves, streak, best_streak, spread)
    select 'mastermind', member_id, guild_id, 500, rowid * 31 % 500 + 1, rowid * 17 % 2500, 1, 1, '[]'
    from ratings`.execute(db);
  await sql`insert into solves (game, member_id, guild_id, match_id, ended_at, solved, moves)
    select 'mastermind', member_id, guild_id, member_id, 1, 1, rowid % 10 + 1 from ratings`.execute(
    db,
  );
  await sql`${upTo(GAMES_A_PLAYER)} insert into rating_history
    (game, member_id, guild_id, match_id, ordinal, rating, rated_at)
    select game, member_id, guild_id, member_id || '-' || n, n + 1, rating + n, n
    from ratings cross join each`.execute(db);
}

async function measure(players: number): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-bench-'));
  const db = await openDatabase(join(folder, 'bench.db'));
  try {
    await fill(db, players);
    const records = createRecordStorage(db);
    const first = { game: 'othello', guildId: GUILD, since: null, offset: 0, limit: PAGE };
    const last = { ...first, offset: players - PAGE };
    const solvers = (page: typeof first, since: number | null): Promise<unknown> =>
      records.topSolvers({ ...page, game: 'mastermind', since }, PAR);
    const lowest = (await records.topRatings(last)).rows.at(-1)?.member_id ?? '';
    return {
      players,
      games: (players * GAMES_A_PLAYER) / 2,
      'Othello, first page': await medianMs(() => records.topRatings(first)),
      'Othello, last page': await medianMs(() => records.topRatings(last)),
      'Mastermind, first page': await medianMs(() => solvers(first, null)),
      'Mastermind, last page': await medianMs(() => solvers(last, null)),
      'Mastermind, a period': await medianMs(() => solvers(first, 1)),
      'stats of the last': await medianMs(() => records.of('othello', GUILD, lowest)),
    };
  } finally {
    await db.destroy();
    rmSync(folder, { recursive: true });
  }
}

export const leaderboardBench = new Command('leaderboard')
  .description('Median milliseconds for leaderboards and stats, in a small server and a huge one')
  .action(async () => console.table([await measure(100), await measure(100_000)]));
