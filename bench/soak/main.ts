import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { SECOND } from '../../src/core/time.js';
import { isBetweenMembers } from '../../src/match/match.js';
import { TYPICAL_LATENCY, TYPICAL_RATES } from '../../src/stand-in/index.js';
import { findPostgres, startCluster } from '../../test/support/postgres.js';
import { CHECKS, untrueBoards } from './checks.js';
import { canFillDisk } from './havoc.js';
import { read } from './reading.js';
import { soak, type Soaked } from './soak.js';

interface Options {
  readonly games: number;
  readonly kills: number;
  readonly seed: number;
  readonly tables: number;
  readonly on?: string;
}

const MOST_LISTED = 20;
const DATABASES = ['sqlite', 'postgres'];

function tally(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function report(soaked: Soaked): void {
  const { ledger, matches, messages, blows, faults } = soaked;
  const whole = [...matches.values()].filter(({ ending }) => ending?.reason === 'rules');
  const counts = {
    'Whole games': tally(whole.map((it) => (isBetweenMembers(it) ? `${it.game} duel` : it.game))),
    Groups: tally(
      soaked.groups.map(({ kind, ending }) => `${kind} ${ending?.reason ?? 'running'}`),
    ),
    Moves: tally(ledger.attempts.map(({ outcome }) => outcome)),
    Votes: tally(ledger.votes.map(({ outcome }) => outcome)),
    Blows: blows,
    Faults: faults,
    Seen: {
      requests: ledger.requests,
      'log lines': ledger.logLines.length,
      boards: messages.filter((message) => read(message) !== null).length,
      'boards out of reach': untrueBoards(soaked).filter(({ id }) => ledger.outOfReach.has(id))
        .length,
    },
  };
  for (const [title, parts] of Object.entries(counts)) {
    console.log(
      `${title}: ${Object.entries(parts)
        .map(([name, count]) => `${count} ${name}`)
        .join(', ')}`,
    );
  }
  for (const [promise, check] of Object.entries(CHECKS)) {
    const breaches = check(soaked);
    console.log(
      `${promise}: ${breaches.length === 0 ? 'held' : `BROKEN ${breaches.length} times`}`,
    );
    for (const breach of breaches.slice(0, MOST_LISTED)) console.log(`  ${breach}`);
    if (breaches.length > 0) process.exitCode = 1;
  }
}

async function run(options: Options): Promise<void> {
  const installed = findPostgres() === undefined ? ['sqlite'] : DATABASES;
  if (installed.length === 1) console.log('PostgreSQL is not installed, so it is left out.');
  const databases = options.on === undefined ? installed : [options.on];
  if (!canFillDisk()) console.log('There is no prlimit, so the full disk is left out.');
  const share = (count: number): number => Math.ceil(count / databases.length);

  for (const database of databases) {
    console.log(`\nOn ${database}, with seed ${options.seed}`);
    const cluster = database === 'sqlite' ? null : await startCluster();
    const others = share(options.kills / 10);
    const soaking = soak({
      ...options,
      cluster,
      games: share(options.games),
      blows: {
        kill: share(options.kills),
        worker: others,
        outage: cluster !== null || canFillDisk() ? others : 0,
      },
      clubs: [3, 4, 7],
      voteTables: 3,
      thinkMs: 600,
      latency: TYPICAL_LATENCY,
      rates: TYPICAL_RATES,
      deadlineMs: 3 * SECOND,
    });
    report(await soaking.finally(() => cluster?.remove()));
  }
}

await new Command('npm run soak --')
  .description('Plays whole games against the real process while everything around it fails')
  .option(
    '--games <count>',
    'whole games, shared between the databases',
    wholeNumber(1, 100_000),
    1000,
  )
  .option('--kills <count>', 'times that the process is killed', wholeNumber(0, 10_000), 100)
  .option('--tables <count>', 'games at once', wholeNumber(1, 500), 40)
  .option(
    '--seed <number>',
    'decides the moves, the faults and the kills',
    wholeNumber(0, 10_000),
    1,
  )
  .addOption(new Option('--on <database>', 'use this database alone').choices(DATABASES))
  .action(run)
  .parseAsync();
