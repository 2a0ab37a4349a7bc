import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'alter table groups add column waits_for_us integer not null default 1',
    'alter table groups add column season text',
    'alter table groups add column season_at bigint not null default 0',
    'create index groups_by_season on groups (guild_id, game, season) where season is not null',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
