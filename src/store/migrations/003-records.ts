import type { ColumnDataType, CreateTableBuilder, Kysely } from 'kysely';

/** A table whose columns are all required. */
function table(
  { schema }: Kysely<unknown>,
  name: string,
  columns: Readonly<Record<string, ColumnDataType>>,
  key: string[],
): CreateTableBuilder<string, string> {
  return Object.entries(columns)
    .reduce<CreateTableBuilder<string, string>>(
      (built, [column, type]) => built.addColumn(column, type, (it) => it.notNull()),
      schema.createTable(name),
    )
    .addPrimaryKeyConstraint(`${name}_key`, key);
}

const WHO = { member_id: 'text', guild_id: 'text' } as const;
const TALLY = { wins: 'integer', draws: 'integer', losses: 'integer' } as const;
const REAL = 'double precision';

export async function up(db: Kysely<unknown>): Promise<void> {
  const who = Object.keys(WHO);
  const tables = [
    table(
      db,
      'ratings',
      { ...WHO, ...TALLY, rating: REAL, deviation: REAL, volatility: REAL, rated_at: 'bigint' },
      who,
    ),
    table(
      db,
      'rating_history',
      { ...WHO, match_id: 'text', ordinal: 'integer', rating: REAL, rated_at: 'bigint' },
      [...who, 'match_id'],
    ),
    table(db, 'level_records', { ...WHO, ...TALLY, level: 'text' }, [...who, 'level']),
    table(
      db,
      'code_records',
      {
        ...WHO,
        played: 'integer',
        cracked: 'integer',
        guesses: 'integer',
        streak: 'integer',
        best_streak: 'integer',
        spread: 'text',
      },
      who,
    ),
    table(db, 'daily_puzzles', { game: 'text', day: 'integer', setup: 'text' }, ['game', 'day']),
    table(
      db,
      'daily_results',
      { ...WHO, game: 'text', day: 'integer', solved: 'integer', moves: 'integer' },
      ['member_id', 'game', 'day'],
    ),
    table(db, 'guilds', { guild_id: 'text', shard_key: 'bigint', posted_day: 'integer' }, [
      'guild_id',
    ]).addColumn('removed_at', 'bigint'),
  ];
  for (const built of tables) await built.execute();

  // The first two are the leaderboards' orders.
  const indexes = [
    ['ratings', 'rank', 'guild_id', 'rating desc', 'member_id'],
    ['code_records', 'rank', 'guild_id', 'cracked desc', 'guesses', 'member_id'],
    ['rating_history', 'guild', 'guild_id'],
    ['level_records', 'guild', 'guild_id'],
    ['daily_results', 'guild', 'guild_id', 'day'],
    ['daily_results', 'day', 'day', 'guild_id'],
    ['guilds', 'removal', 'removed_at'],
  ] as const;
  for (const [name, by, ...columns] of indexes) {
    await db.schema.createIndex(`${name}_by_${by}`).on(name).columns(columns).execute();
  }
}
