import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.js';
import { SECOND } from '../../src/core/time.js';
import { startStandIn, type Fault, type Latency, type StandIn } from '../../src/stand-in/index.js';
import { dialectOf } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import { groupFromRow } from '../../src/store/groups.js';
import { fromRow } from '../../src/store/match-row.js';
import type { Database } from '../../src/store/schema.js';
import type { Cluster } from '../../test/support/postgres.js';
import type { Evidence } from './checks.js';
import { holdTournament } from './club.js';
import { wreak, type Blow } from './havoc.js';
import { keepLedger, type Ledger } from './ledger.js';
import { isUsable, playGame, type Kind, type Table } from './player.js';
import { playRace } from './race.js';
import { supervise, type Supervisor } from './supervisor.js';
import { playVotes } from './vote.js';

export interface SoakPlan {
  readonly seed: number;
  /** Play goes on until this many games are finished. */
  readonly games: number;
  readonly tables: number;
  /** Beside the tables, a club of each of these sizes holds one tournament after another. */
  readonly clubs: readonly number[];
  /** So many more tables play vote games, for as long as the others play. */
  readonly voteTables: number;
  readonly thinkMs: number;
  readonly latency: Latency;
  readonly rates: Readonly<Record<Fault, number>>;
  readonly blows: Readonly<Record<Blow, number>>;
  /** Null is SQLite. */
  readonly cluster: Cluster | null;
  /** For a first response. */
  readonly deadlineMs: number;
}

export interface Soaked extends Evidence {
  readonly blows: Readonly<Record<Blow, number>>;
  readonly faults: Readonly<Partial<Record<Fault, number>>>;
}

const KINDS: readonly Kind[] = ['duel', 'computer', 'mastermind'];
const SERVERS = 4;
/** One table in this many plays races, and the daily code. */
const RACING_EVERY = 6;
/** Longer than the pause between two sweeps, or before a second try at a frame. */
const QUIET_MS = 5 * SECOND;
const MOST_QUIET_WAITS = 24;
/** Of the play. One that began later would keep everyone waiting. */
const LAST_TOURNAMENT_AT = 0.6;

async function readDatabase(
  db: Database,
): Promise<Pick<Evidence, 'matches' | 'groups' | 'gamesCounted'>> {
  const rows = await db.selectFrom('matches').selectAll().execute();
  const tallies = [
    ...(await db.selectFrom('ratings').selectAll().where('game', '=', 'othello').execute()),
    ...(await db.selectFrom('level_records').selectAll().execute()),
  ].map(({ member_id, wins, draws, losses }) => ({ member_id, played: wins + draws + losses }));
  const solves = (await db.selectFrom('solve_records').selectAll().execute()).map(
    ({ member_id, played, shared_played }) => ({ member_id, played: played + shared_played }),
  );
  const gamesCounted = new Map<string, number>();
  for (const row of [...tallies, ...solves]) {
    gamesCounted.set(row.member_id, (gamesCounted.get(row.member_id) ?? 0) + row.played);
  }
  const groups = (await db.selectFrom('groups').selectAll().execute()).map(groupFromRow);
  return { matches: new Map(rows.map((row) => [row.id, fromRow(row)])), groups, gamesCounted };
}

const serverAt = (discord: StandIn, seat: number): ReturnType<StandIn['server']> =>
  discord.server(`server${seat % SERVERS}`);

async function askStandings(discord: StandIn): Promise<Evidence['standings']> {
  const standings = new Map<string, string>();
  for (let seat = 0; seat < SERVERS; seat += 1) {
    const server = serverAt(discord, seat);
    const turn = await discord.member('onlooker').in(server.channel('today')).type('/games today');
    standings.set(server.id, turn.text);
  }
  return standings;
}

async function awaitQuiet(ledger: Ledger): Promise<void> {
  for (let waits = 0; waits < MOST_QUIET_WAITS; waits += 1) {
    const before = ledger.requests;
    await sleep(QUIET_MS);
    if (ledger.requests === before) return;
  }
  ledger.incidents.push({ kind: 'restless', detail: 'requests went on after play had stopped' });
}

/** Plays the games while the blows fall. Gives every table that was used. */
async function play(
  plan: SoakPlan,
  discord: StandIn,
  shared: Pick<Table, 'ledger' | 'bot'>,
): Promise<{ tables: Table[]; blows: Soaked['blows'] }> {
  const tables: Table[] = [];
  const { finished } = shared.ledger;
  let [underWay, isStriking] = [0, true];

  function newTable(seat: number): Table {
    const name = String(tables.length);
    const table: Table = {
      ...shared,
      channel: serverAt(discord, seat).channel(`table${name}`),
      members: [discord.member(`ann${name}`), discord.member(`bob${name}`)],
      random: seededRandom(plan.seed * 100_000 + tables.length),
      thinkMs: plan.thinkMs,
    };
    tables.push(table);
    return table;
  }

  async function sit(seat: number): Promise<void> {
    for (let table = newTable(seat); finished.size + underWay < plan.games || isStriking;) {
      underWay += 1;
      const result = await (seat % RACING_EVERY === 1
        ? playRace(table)
        : playGame(table, pick(KINDS, table.random)));
      underWay -= 1;
      if (result === 'left') table = newTable(seat);
    }
  }

  async function meet(field: number, seat: number): Promise<void> {
    do {
      const table = newTable(seat);
      const guests = Array.from({ length: field - 2 }, (_, place) =>
        discord.member(`${table.members[1].name}x${place}`),
      );
      await holdTournament(table, [...table.members, ...guests]);
    } while (progress() < LAST_TOURNAMENT_AT);
  }

  const progress = (): number => (finished.size + underWay) / plan.games;
  const havoc = wreak({ ...plan, bot: shared.bot, random: seededRandom(plan.seed), progress });
  const seats = Array.from({ length: plan.tables }, (_, seat) => sit(seat));
  const voting = Array.from({ length: plan.voteTables }, (_, seat) =>
    playVotes(newTable(seat), () => !isStriking && progress() >= 1),
  );
  const [blows] = await Promise.all([
    havoc.finally(() => (isStriking = false)),
    ...voting,
    ...seats,
    ...plan.clubs.map(meet),
  ]);
  return { tables, blows };
}

function watchRules(discord: StandIn, ledger: Ledger, bot: Supervisor, deadlineMs: number): void {
  discord.watch((change) => {
    if (change.kind !== 'violation') return;
    // A bot that was killed cannot answer.
    const isExcused = change.violation.kind === 'late' && !bot.hasBeenUp(deadlineMs);
    if (!isExcused)
      ledger.incidents.push({
        kind: 'broke-a-rule',
        detail: `${new Date().toISOString()} ${change.violation.detail}`,
      });
  });
}

export async function soak(plan: SoakPlan): Promise<Soaked> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-soak-'));
  const url = (await plan.cluster?.createDatabase()) ?? join(folder, 'pinflip.db');
  const discord = await startStandIn({ deadline: plan.deadlineMs });
  const ledger = keepLedger(discord);
  if (plan.cluster !== null) ledger.credentials.add(new URL(url).password);
  const environment = { DATABASE_URL: url, LOG_LEVEL: 'trace' };
  const bot = supervise(discord, ledger, { folder, environment });
  watchRules(discord, ledger, bot, plan.deadlineMs);
  try {
    await bot.whenUp();
    discord.faults.start({ seed: plan.seed, rates: plan.rates });
    discord.faults.setLatency({ ...plan.latency, seed: plan.seed });
    const { tables, blows } = await play(plan, discord, { ledger, bot });
    discord.faults.stop();
    await awaitQuiet(ledger);
    discord.faults.setLatency(null);

    const reader = dialectOf(url).read(url);
    if (reader === null) throw new Error('The bot made no database');
    const saved = await closingAfter(reader, readDatabase);
    const remaining = tables.filter(({ channel }) => channel.exists());
    const messages = remaining
      .flatMap(({ channel }) => [channel, ...channel.threads()])
      .flatMap((it) => it.messages());
    const threads = new Map(
      remaining.map(({ channel }) => [channel.id, channel.threads().map(({ id }) => id)]),
    );
    const standings = await askStandings(discord);
    // The trial of each channel makes and mends boards, which must not count.
    const seen = { shown: new Map(ledger.shown), outOfReach: new Set(ledger.outOfReach) };
    for (const table of remaining) {
      if (!(await isUsable(table)))
        ledger.incidents.push({
          kind: 'stuck',
          detail: `channel ${table.channel.id} takes no new game`,
        });
    }
    return {
      ...saved,
      ledger: { ...ledger, ...seen },
      messages,
      standings,
      threads,
      blows,
      faults: discord.faults.counts,
    };
  } finally {
    await bot.stop();
    await discord.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
