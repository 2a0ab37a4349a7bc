import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('member_names')
    .addColumn('member_id', 'text', (column) => column.notNull())
    .addColumn('guild_id', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('member_names_key', ['member_id', 'guild_id'])
    .execute();
  await schema.createIndex('member_names_by_guild').on('member_names').column('guild_id').execute();
}
