import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable('matches')
    .addColumn('timed_at', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  const live = await sql<{ id: string; record: string }>`
    select id, record from matches where deadline is not null`.execute(db);
  for (const { id, record } of live.rows) {
    const { movedAt } = JSON.parse(record) as { movedAt: number };
    await sql`update matches set timed_at = ${movedAt} where id = ${id}`.execute(db);
  }

  await schema.alterTable('heartbeats').renameTo('old_heartbeats').execute();
  await schema
    .createTable('heartbeats')
    .addColumn('shard_id', 'integer', (column) => column.notNull())
    .addColumn('beat_at', 'bigint', (column) => column.notNull())
    .addColumn('shard_count', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('heartbeats_key', ['shard_count', 'shard_id'])
    .execute();
  // The count was not stored. If it was lower than this, some players get more time, and none less.
  await sql`
    insert into heartbeats
    select shard_id, beat_at, (select max(shard_id) + 1 from old_heartbeats)
    from old_heartbeats`.execute(db);
  await schema.dropTable('old_heartbeats').execute();

  await schema
    .createTable('health_checks')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('total', 'bigint', (column) => column.notNull())
    .execute();
}
