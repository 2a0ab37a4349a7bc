import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { sql } from 'kysely';
import { historyPage } from '../commands/games/history/page.js';
import { GAMES } from '../commands/index.js';
import { wholeNumber } from '../src/cli/whole-number.js';
import { unwrap } from '../src/core/result.js';
import { DAY } from '../src/core/time.js';
import { classicMove } from '../src/games/othello/classic.js';
import { othello } from '../src/games/othello/game.js';
import { formatSquare } from '../src/games/othello/square.js';
import { translator } from '../src/i18n/translate.js';
import { accept, create, move } from '../src/match/lifecycle.js';
import { memberAt, stateOf, type Match } from '../src/match/match.js';
import { openDatabase } from '../src/store/database.js';
import { createHistoryStorage, type Cursor } from '../src/store/history.js';
import { toRow } from '../src/store/match-row.js';
import { createMatchStorage } from '../src/store/matches.js';
import type { Database } from '../src/store/schema.js';
import { medianMs } from './median.js';

const CHANNELS = 50;
/** One game in this many is the busiest member's. */
const BUSIEST = 10;

/** A duel played to its end. */
function wholeGame(): Match {
  const seats = [
    { kind: 'member', id: 'black', name: 'Black' },
    { kind: 'member', id: 'white', name: 'White' },
  ] as const;
  const timeLimit = { kind: 'idle', ms: DAY } as const;
  const terms = {
    setup: { opening: [] },
    seats,
    hostId: 'black',
    timeLimit,
    mode: { kind: 'channel' } as const,
  };
  const place = { guildId: '1', channelId: '1', locale: 'en-US', hasBot: true };
  let match = unwrap(
    accept(othello, create(othello, { id: 'model', place, terms }, 0), 'white', 0),
  );
  while (match.turn !== null) {
    const text = formatSquare(classicMove(stateOf(othello, match).position));
    match = unwrap(move(othello, match, { text, by: memberAt(match, match.turn) }, 0));
  }
  return match;
}

async function setPragmas(db: Database, ...pragmas: string[]): Promise<void> {
  for (const pragma of pragmas) await sql.raw(`pragma ${pragma}`).execute(db);
}

/** Copies of one game, with random ids. Each member but the busiest has a hundred or so. */
async function fill(db: Database, games: number): Promise<void> {
  const row = toRow(wholeGame());
  const copy = {
    ...row,
    id: sql`lower(hex(randomblob(8)))`,
    finished_at: sql`n`,
    channel_id: sql`'c' || (n / ${sql.lit(BUSIEST)} % ${sql.lit(CHANNELS)})`,
  };
  await setPragmas(db, 'cache_size = -500000', 'journal_mode = off');
  await sql`with recursive each(n) as (select 1 union all select n + 1 from each where n < ${games})
    insert into matches (${sql.join(Object.keys(copy).map((name) => sql.ref(name)))})
    select ${sql.join(Object.values(copy))} from each`.execute(db);
  const others = sql.lit(Math.ceil(games / 100));
  for (const member of [
    sql`'m' || (finished_at % ${others})`,
    sql`iif(finished_at % ${sql.lit(BUSIEST)} = 0, 'busiest', 'n' || (finished_at % ${others}))`,
  ]) {
    await sql`insert into match_members (member_id, match_id, ended_at, listed_in)
      select ${member}, id, finished_at, channel_id from matches`.execute(db);
  }
  // Back to what the bot runs with.
  await setPragmas(db, 'cache_size = -2000', 'journal_mode = wal');
}

async function measure(games: number): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-bench-'));
  const db = await openDatabase(join(folder, 'bench.db'));
  try {
    await fill(db, games);
    const store = { history: createHistoryStorage(db) };
    const parts = { t: translator('en'), games: GAMES, nameFor: String, store };
    const page = (
      memberId: string,
      channelIds: string[] | null,
      cursor: Cursor | null = null,
    ): Promise<number> =>
      medianMs(() => historyPage(parts, { memberId, channelIds, today: 0 }, cursor));
    const channels = (prefix: string): string[] =>
      Array.from({ length: 500 }, (_, n) => prefix + n);
    const last = { side: 'older', endedAt: 11 * BUSIEST, matchId: '' } as const;
    const matches = createMatchStorage(db, GAMES, []);
    return {
      games,
      'a usual member': await page('m1', null),
      'the busiest, first page': await page('busiest', null),
      'last page': await page('busiest', null, last),
      'seen by another': await page('busiest', channels('c')),
      'all hidden from them': await page('busiest', channels('hidden')),
      'running games': await medianMs(() => matches.liveWith('busiest')),
    };
  } finally {
    await db.destroy();
    rmSync(folder, { recursive: true });
  }
}

export const historyBench = new Command('history')
  .description('Median milliseconds to read and word a page of history, among few games and many')
  .option(
    '--games <count>',
    'how many are many; a million take 5 GB of disk',
    wholeNumber(1000, 10_000_000),
    1_000_000,
  )
  .action(async ({ games }: { games: number }) =>
    console.table([await measure(1000), await measure(games)]),
  );
