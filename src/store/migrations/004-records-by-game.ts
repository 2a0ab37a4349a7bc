import { sql, type ColumnDataType, type CreateTableBuilder, type Kysely } from 'kysely';

interface Table {
  /** Whose all of its rows were. */
  readonly game: string;
  readonly columns: Readonly<Record<string, ColumnDataType>>;
  readonly key?: string;
  /** The index's name, then its columns after the server. */
  readonly index: readonly [string, ...string[]];
}

const TALLY = { wins: 'integer', draws: 'integer', losses: 'integer' } as const;
const REAL = 'double precision';

const TABLES: Readonly<Record<string, Table>> = {
  ratings: {
    game: 'othello',
    columns: { ...TALLY, rating: REAL, deviation: REAL, volatility: REAL, rated_at: 'bigint' },
    index: ['rank', 'game', 'rating desc', 'member_id'],
  },
  rating_history: {
    game: 'othello',
    columns: { match_id: 'text', ordinal: 'integer', rating: REAL, rated_at: 'bigint' },
    key: 'match_id',
    index: ['guild'],
  },
  level_records: {
    game: 'othello',
    columns: { ...TALLY, level: 'text' },
    key: 'level',
    index: ['guild'],
  },
  code_records: {
    game: 'mastermind',
    columns: {
      played: 'integer',
      cracked: 'integer',
      guesses: 'integer',
      streak: 'integer',
      best_streak: 'integer',
      spread: 'text',
    },
    index: ['rank', 'game', 'cracked desc', 'guesses', 'member_id'],
  },
};

/** Each table is made anew, because the game joins its primary key and SQLite cannot alter one. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [
    name,
    {
      game,
      columns,
      key,
      index: [by, ...order],
    },
  ] of Object.entries(TABLES)) {
    const next = `${name}_next`;
    await Object.entries({ member_id: 'text', guild_id: 'text', ...columns, game: 'text' } as const)
      .reduce<CreateTableBuilder<string, string>>(
        (built, [column, type]) => built.addColumn(column, type, (it) => it.notNull()),
        db.schema.createTable(next),
      )
      .addPrimaryKeyConstraint(`${name}_game_key`, [
        'member_id',
        'guild_id',
        'game',
        ...(key ? [key] : []),
      ])
      .execute();
    await sql`insert into ${sql.table(next)} select *, ${sql.lit(game)} from ${sql.table(name)}`.execute(
      db,
    );
    await db.schema.dropTable(name).execute();
    await db.schema.alterTable(next).renameTo(name).execute();
    await db.schema
      .createIndex(`${name}_by_${by}`)
      .on(name)
      .columns(['guild_id', ...order])
      .execute();
  }
}
