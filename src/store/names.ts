import type { Member, Place } from '../match/match.js';
import type { Database } from './schema.js';

/** Keeps the names of those whose result counted, for the server's lists. */
export async function keepNames(
  db: Database,
  { guildId }: Place,
  members: readonly Member[],
): Promise<void> {
  if (guildId === null) return;
  const rows = members
    .map(({ id, name = '' }) => ({ member_id: id, guild_id: guildId, name }))
    // In one order, so that two games between the same members cannot deadlock.
    .sort((a, b) => a.member_id.localeCompare(b.member_id));
  if (rows.length === 0) return;
  await db
    .insertInto('member_names')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['member_id', 'guild_id'])
        .doUpdateSet((row) => ({ name: row.ref('excluded.name') })),
    )
    .execute();
}

export type Named<Row> = Row & { readonly member: Member };

/** Apart from the query that found the rows, so that those it skipped cost no join. */
export async function withMembers<Row extends { readonly member_id: string }>(
  db: Database,
  guildId: string,
  rows: readonly Row[],
): Promise<Named<Row>[]> {
  if (rows.length === 0) return [];
  const found = await db
    .selectFrom('member_names')
    .select(['member_id', 'name'])
    .where('guild_id', '=', guildId)
    .where(
      'member_id',
      'in',
      rows.map((row) => row.member_id),
    )
    .execute();
  const names = new Map(found.map((it) => [it.member_id, it.name]));
  return rows.map((row) => ({
    ...row,
    member: { id: row.member_id, name: names.get(row.member_id) },
  }));
}
