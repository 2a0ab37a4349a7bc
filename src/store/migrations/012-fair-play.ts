import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table early_results (member_id text not null, other_id text not null,
      guild_id text not null, game text not null, ended_at bigint not null,
      constraint early_results_key primary key (member_id, other_id, guild_id, game))`,
    'create index early_results_by_end on early_results (ended_at)',
    'create table daily_marks (mark text primary key, day integer not null)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
