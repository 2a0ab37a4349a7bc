import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table reviews (member_id text not null, game text not null,
    match_id text not null, played_at bigint not null, summary text not null,
    constraint reviews_key primary key (member_id, game, match_id))`.execute(db);
  await sql`create table mistakes (member_id text not null, game text not null,
    task text not null, noted_at bigint not null, streak integer not null, due_at bigint not null,
    constraint mistakes_key primary key (member_id, game, task))`.execute(db);
}
