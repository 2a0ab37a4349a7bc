import { sql, type Kysely, type RawBuilder } from 'kysely';

const BATCH = 500;

/** The parts of a Mastermind game's record that decided how it counted. */
interface Played {
  place: { guildId: string | null };
  setup: { variant: Record<string, unknown> };
  seats: { kind: string }[];
  moves: { by: string | null }[];
  assisted: boolean;
  ending: { winner: number | null; at: number } | null;
}

function wasCounted({ setup, seats, assisted }: Played): boolean {
  const { pegs, colours, guesses, repeats, hard } = setup.variant;
  const isClassic = pegs === 4 && colours === 6 && guesses === 10 && repeats === true && !hard;
  return isClassic && !assisted && seats[1]?.kind === 'computer';
}

/** Moves a shared game out of a member's own totals, and into their count of shared ones. */
async function moveShared(
  db: Kysely<unknown>,
  who: RawBuilder<unknown>,
  guesses: number | null,
): Promise<void> {
  const { rows } = await sql<{ spread: string; missed: number }>`
    select spread, played - solved as missed from solve_records where ${who}`.execute(db);
  const spread = JSON.parse(rows[0]?.spread ?? '[]') as number[];
  if (!(guesses === null ? rows[0]?.missed : spread[guesses - 1])) return;
  const rest = spread.map((games, place) => games - Number(place + 1 === guesses));
  const solved = Number(guesses !== null);
  await sql`update solve_records set played = played - 1, shared_played = shared_played + 1,
    solved = solved - ${solved}, shared_solved = shared_solved + ${solved},
    moves = moves - ${guesses ?? 0}, spread = ${JSON.stringify(rest)} where ${who}`.execute(db);
}

async function sortOut(db: Kysely<unknown>, id: string, played: Played): Promise<void> {
  const { place, moves, ending } = played;
  if (ending === null || ending.winner === null || !wasCounted(played)) return;
  const guildId = place.guildId ?? '';
  const guesses = ending.winner === 0 ? moves.length : null;
  const guessers = new Set(moves.map(({ by }) => by));
  for (const by of guessers) {
    if (by === null) continue;
    const who = sql`member_id = ${by} and guild_id = ${guildId} and game = 'mastermind'`;
    await (guessers.size > 1
      ? moveShared(db, who, guesses)
      : sql`insert into solves values (${by}, ${guildId}, 'mastermind', ${id}, ${ending.at},
          ${Number(guesses !== null)}, ${guesses ?? 0})`.execute(db));
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'drop index code_records_by_rank',
    'alter table code_records rename to solve_records',
    'alter table solve_records rename column cracked to solved',
    'alter table solve_records rename column guesses to moves',
    'alter table solve_records add column shared_played integer not null default 0',
    'alter table solve_records add column shared_solved integer not null default 0',
    'create index solve_records_by_guild on solve_records (guild_id, game, member_id, played, solved, moves)',
    `create table solves (member_id text not null, guild_id text not null, game text not null,
      match_id text not null, ended_at bigint not null, solved integer not null, moves integer not null,
      constraint solves_key primary key (member_id, guild_id, game, ended_at, match_id))`,
    'create index solves_by_time on solves (guild_id, game, ended_at, member_id, solved, moves)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  for (let after = ''; ;) {
    const { rows } = await sql<{ id: string; record: string }>`select id, record from matches
      where id > ${after} and game = 'mastermind' order by id limit ${BATCH}`.execute(db);
    for (const { id, record } of rows) await sortOut(db, id, JSON.parse(record) as Played);
    if (rows.length < BATCH) return;
    after = rows.at(-1)?.id ?? after;
  }
}
