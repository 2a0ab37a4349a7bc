import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table choices (member_id text not null, name text not null, value text not null,
    constraint choices_key primary key (member_id, name))`.execute(db);
}
