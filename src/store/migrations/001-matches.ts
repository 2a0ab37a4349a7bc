import { sql, type Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text')
    .addColumn('channel_id', 'text', (column) => column.notNull())
    .addColumn('shard_key', 'bigint', (column) => column.notNull())
    .addColumn('slot', 'text')
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('deadline', 'bigint')
    .addColumn('on_clock', 'integer', (column) => column.notNull())
    .addColumn('computer_to_move', 'integer', (column) => column.notNull())
    .addColumn('finished_at', 'bigint')
    .addColumn('message_id', 'text')
    .addColumn('strays', 'text', (column) => column.notNull())
    .addColumn('shown_version', 'integer', (column) => column.notNull())
    .addColumn('repairs_left', 'integer', (column) => column.notNull())
    .execute();

  // Partial indexes, so that live games cost the same beside a million finished ones.
  const indexes = [
    { name: 'slot', columns: ['slot', 'game'], where: 'slot is not null' },
    { name: 'deadline', columns: ['deadline'], where: 'deadline is not null' },
    { name: 'computer', columns: ['computer_to_move'], where: 'computer_to_move = 1' },
    { name: 'repairs', columns: ['repairs_left'], where: 'repairs_left > 0' },
    { name: 'guild', columns: ['guild_id', 'finished_at'], where: 'guild_id is not null' },
    {
      name: 'finished',
      columns: ['channel_id', 'game', 'finished_at'],
      where: 'finished_at is not null',
    },
  ];
  for (const { name, columns, where } of indexes) {
    const index = schema
      .createIndex(`matches_by_${name}`)
      .on('matches')
      .columns(columns)
      .where(sql.raw<boolean>(where));
    await (name === 'slot' ? index.unique() : index).execute();
  }

  await schema
    .createTable('match_members')
    .addColumn('member_id', 'text', (column) => column.notNull())
    .addColumn('match_id', 'text', (column) =>
      column.notNull().references('matches.id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('match_members_key', ['member_id', 'match_id'])
    .execute();
  await schema
    .createIndex('match_members_by_match')
    .on('match_members')
    .column('match_id')
    .execute();

  await schema
    .createTable('heartbeats')
    .addColumn('shard_id', 'integer', (column) => column.primaryKey())
    .addColumn('beat_at', 'bigint', (column) => column.notNull())
    .execute();
}
