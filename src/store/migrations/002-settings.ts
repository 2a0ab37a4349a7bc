import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('guild_settings')
    .addColumn('guild_id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('preferences')
    .addColumn('member_id', 'text', (column) => column.primaryKey())
    .addColumn('turn_pings', 'integer', (column) => column.notNull())
    .addColumn('text_boards', 'integer', (column) => column.notNull())
    .execute();
}
