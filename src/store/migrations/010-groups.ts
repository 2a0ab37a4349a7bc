import { sql, type Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('groups')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text')
    .addColumn('shard_key', 'bigint', (column) => column.notNull())
    .addColumn('slot', 'text')
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('deadline', 'bigint')
    .addColumn('timed_at', 'bigint', (column) => column.notNull())
    .addColumn('needs_tending', 'integer', (column) => column.notNull())
    .addColumn('message_id', 'text')
    .addColumn('strays', 'text', (column) => column.notNull())
    .addColumn('shown_version', 'integer', (column) => column.notNull())
    .addColumn('repairs_left', 'integer', (column) => column.notNull())
    .execute();

  const indexes = [
    { name: 'slot', columns: ['slot', 'game', 'kind'], where: 'slot is not null' },
    { name: 'deadline', columns: ['deadline'], where: 'deadline is not null' },
    { name: 'tending', columns: ['needs_tending'], where: 'needs_tending = 1' },
    { name: 'repairs', columns: ['repairs_left'], where: 'repairs_left > 0' },
    { name: 'guild', columns: ['guild_id', 'slot'], where: 'guild_id is not null' },
  ];
  for (const { name, columns, where } of indexes) {
    const index = schema
      .createIndex(`groups_by_${name}`)
      .on('groups')
      .columns(columns)
      .where(sql.raw<boolean>(where));
    await (name === 'slot' ? index.unique() : index).execute();
  }

  await schema
    .createTable('group_members')
    .addColumn('member_id', 'text', (column) => column.notNull())
    .addColumn('group_id', 'text', (column) =>
      column.notNull().references('groups.id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('group_members_key', ['member_id', 'group_id'])
    .execute();
  await schema
    .createIndex('group_members_by_group')
    .on('group_members')
    .column('group_id')
    .execute();
}
