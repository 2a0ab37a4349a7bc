import { sql, type Kysely } from 'kysely';

const DAY = 86_400_000;
const SITTING = 1_800_000;
const NEVER = 2 ** 31 - 1;
const BATCH = 500;

type Exercise = { answers: unknown } & (
  | { kind: 'puzzle' | 'lesson' }
  | {
      kind: 'retry';
      game: string;
      side: string | null;
      step: number;
      steps: number;
      played: number;
    }
);

/** The fields of a record from which its mode had to be inferred. */
interface Inferred {
  day: number | null;
  purpose?: string;
  isCustom?: true;
  group?: { id: string; fixture: number };
  used?: { channelIds: string[]; at: number };
  place: { channelId: string; viewerId?: string };
  setup: { exercise?: Exercise };
  hostId: string | null;
  movedAt: number;
  ending: { at: number } | null;
  startedAt: number | null;
}

interface Row {
  id: string;
  record: string;
  slot: string | null;
  deadline: number | null;
}

function modeOf({ day, purpose, isCustom, group, place, setup }: Inferred): {
  kind: string;
  [field: string]: unknown;
} {
  if (day !== null) return { kind: 'daily', day };
  if (group) return { kind: purpose ? 'heat' : 'fixture', group: group.id, fixture: group.fixture };
  if (setup.exercise) {
    const { answers: _, ...exercise } = setup.exercise;
    if (exercise.kind !== 'retry') return exercise;
    const { game, side, played, ...rest } = exercise;
    const square = `${'abcdefgh'[played % 8]}${Math.floor(played / 8) + 1}`;
    return { ...rest, source: game, side: side && Number(side === 'white'), played: square };
  }
  if (purpose || place.viewerId) return { kind: isCustom ? 'private-custom' : 'private' };
  return { kind: isCustom ? 'custom' : 'channel' };
}

async function giveMode(db: Kysely<unknown>, { id, record, slot, deadline }: Row): Promise<void> {
  const old = JSON.parse(record) as Inferred;
  const { day, purpose, isCustom: _isCustom, group: _group, used, ...rest } = old;
  const { viewerId, ...place } = old.place;
  const { exercise, ...setup } = old.setup;
  const mode = modeOf(old);
  const next = JSON.stringify({
    ...rest,
    mode,
    place,
    setup: { ...setup, answers: exercise?.answers },
    ...(day !== null && { timeLimit: { kind: 'idle', ms: SITTING } }),
  });
  const renamed = mode.kind === 'heat' ? null : `${mode.kind}:${old.hostId}`;
  const closes =
    deadline && day !== null ? Math.max((day + 1) * DAY, old.movedAt + SITTING) : deadline;
  const eraseAt = old.ending && (exercise || old.startedAt === null) ? old.ending.at + DAY : null;
  await sql`update matches set record = ${next}, slot = ${purpose && slot ? renamed : slot},
    deadline = ${closes}, waits_for_us = ${Number(day === null)}, erase_at = ${eraseAt}
    ${viewerId ? sql`, finished_at = null` : sql``} where id = ${id}`.execute(db);

  if (purpose && old.ending) {
    await sql`update match_members set ended_at = ${old.ending.at}, day = ${exercise ? NEVER : null}
      where match_id = ${id}`.execute(db);
  }
  if (deadline === null) return;
  for (const channelId of used?.channelIds ?? [place.channelId]) {
    await sql`insert into uses select member_id, cast(${channelId} as text), match_id,
      cast(${Math.max(used?.at ?? 0, old.movedAt)} as bigint)
      from match_members where match_id = ${id}`.execute(db);
  }
}

async function giveModes(db: Kysely<unknown>): Promise<void> {
  // Finished games of the plain kind are nearly all of the rows, and one statement serves them.
  await sql`update matches set record = replace(record, '"day":null', '"mode":{"kind":"channel"}')
    where finished_at is not null and record like '%"day":null%' and record not like '%"isCustom":%'
      and record not like '%"group":%' and record not like '%"viewerId":%'`.execute(db);
  for (let after = ''; ;) {
    const { rows } = await sql<Row>`select id, record, slot, deadline from matches
      where id > ${after} and record not like '%"mode":%' order by id limit ${BATCH}`.execute(db);
    for (const row of rows) await giveMode(db, row);
    if (rows.length < BATCH) return;
    after = rows.at(-1)?.id ?? after;
  }
}

async function moveBoards(db: Kysely<unknown>): Promise<void> {
  const moved = ['message_id', 'strays', 'shown_version', 'repairs_left'];
  await sql`create table boards (id text primary key,
    match_id text references matches (id) on delete cascade,
    group_id text references groups (id) on delete cascade,
    version integer not null, message_id text, strays text not null,
    shown_version integer not null, repairs_left integer not null)`.execute(db);
  for (const [table, owner] of [
    ['matches', 'match_id'],
    ['groups', 'group_id'],
  ]) {
    const statements = [
      `insert into boards (id, ${owner}, version, ${moved.join()})
        select id, id, version, ${moved.join()} from ${table}`,
      `create index boards_by_${owner} on boards (${owner}) where ${owner} is not null`,
      `drop index ${table}_by_repairs`,
      ...moved.map((column) => `alter table ${table} drop column ${column}`),
    ];
    for (const statement of statements) await sql.raw(statement).execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await moveBoards(db);
  const statements = [
    'create index boards_by_repairs on boards (repairs_left) where repairs_left > 0',
    'alter table matches add column waits_for_us integer not null default 1',
    'alter table matches add column erase_at bigint',
    'create index matches_by_erasure on matches (erase_at) where erase_at is not null',
    `create table uses (member_id text not null, channel_id text not null,
      match_id text not null references matches (id) on delete cascade, used_at bigint not null,
      constraint uses_key primary key (member_id, channel_id, match_id))`,
    'create index uses_by_match on uses (match_id)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await giveModes(db);
}
