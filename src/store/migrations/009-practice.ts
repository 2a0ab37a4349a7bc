import type { CreateTableBuilder, Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const keyedBy = (table: string, ...key: string[]): CreateTableBuilder<string, string> =>
    key
      .reduce<CreateTableBuilder<string, string>>(
        (built, name) => built.addColumn(name, 'text', (column) => column.notNull()),
        schema.createTable(table),
      )
      .addPrimaryKeyConstraint(`${table}_key`, key);
  const rated = (table: CreateTableBuilder<string, string>): CreateTableBuilder<string, string> =>
    table
      .addColumn('rating', 'double precision', (column) => column.notNull())
      .addColumn('deviation', 'double precision', (column) => column.notNull())
      .addColumn('volatility', 'double precision', (column) => column.notNull());

  await rated(keyedBy('puzzle_ratings', 'member_id', 'game'))
    .addColumn('solved', 'integer', (column) => column.notNull())
    .addColumn('missed', 'integer', (column) => column.notNull())
    .execute();
  await rated(keyedBy('puzzle_difficulties', 'game', 'puzzle')).execute();
  await keyedBy('puzzles_seen', 'member_id', 'game', 'puzzle').execute();
  await keyedBy('lesson_progress', 'member_id', 'game', 'lesson')
    .addColumn('steps', 'integer', (column) => column.notNull())
    .execute();
}
