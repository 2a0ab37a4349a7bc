import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'alter table guilds add column posted_week integer not null default 0',
    `create table puzzle_weeks (guild_id text not null, week integer not null, game text not null,
      member_id text not null, name text not null, solved integer not null,
      constraint puzzle_weeks_key primary key (guild_id, week, game, member_id))`,
    'create index puzzle_weeks_by_week on puzzle_weeks (week)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
