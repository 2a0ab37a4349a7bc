import { sql, SqliteAdapter, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const columns = [
    ['match_members', 'ended_at bigint'],
    ['match_members', 'listed_in text'],
    ['match_members', 'day integer'],
    ['matches', 'reminder_lead bigint'],
    ['matches', 'reminded_version integer not null default 0'],
    ['preferences', 'slow_pings integer not null default 1'],
  ] as const;
  for (const [table, column] of columns) {
    await sql`alter table ${sql.table(table)} add column ${sql.raw(column)}`.execute(db);
  }

  // A stored "off" may have been a choice, so it stays off.
  await sql`update preferences set slow_pings = turn_pings`.execute(db);

  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  const record = isSqlite ? sql`record` : sql`cast(record as json)`;
  const clock = sql`cast(${record} -> 'timeLimit' ->> 'ms' as bigint)`;
  await sql`update matches
    set reminder_lead = case when ${clock} / 4 < 86400000 then ${clock} / 4 else 86400000 end
    where deadline is not null and on_clock = 1 and computer_to_move = 0 and ${clock} >= 3600000
      and ${record} ->> 'turn' is not null
      and cast(${record} -> 'locked' as text) = 'false'`.execute(db);

  await sql`update match_members set ended_at = finished_at, listed_in = channel_id
    from matches where id = match_id and finished_at is not null`.execute(db);
  await sql`update match_members
    set ended_at = cast(${record} -> 'ending' ->> 'at' as bigint), day = cast(${record} ->> 'day' as integer)
    from matches where id = match_id and slot like 'daily:%' and deadline is null`.execute(db);

  // Partial, so that each query can use only its own, and never walks a member's whole history.
  const indexes = [
    ['end', 'ended_at is not null', 'ended_at'],
    ['channel', 'listed_in is not null', 'listed_in', 'ended_at'],
    ['running', 'ended_at is null', 'ended_at'],
  ] as const;
  for (const [name, where, ...order] of indexes) {
    await db.schema
      .createIndex(`match_members_by_${name}`)
      .on('match_members')
      .columns(['member_id', ...order, 'match_id'])
      .where(sql.raw<boolean>(where))
      .execute();
  }
}
