import { beforeAll, expect, test } from 'vitest';
import { CHECKS, type Evidence } from '../../bench/soak/checks.js';
import { canFillDisk } from '../../bench/soak/havoc.js';
import { asOneMove, type Attempt, type Ledger, type Write } from '../../bench/soak/ledger.js';
import { read } from '../../bench/soak/reading.js';
import { soak, type Soaked } from '../../bench/soak/soak.js';
import type { Group } from '../../src/match/groups/group.js';
import type { Match } from '../../src/match/match.js';
import { TYPICAL_RATES } from '../../src/stand-in/index.js';

let soaked: Soaked;

beforeAll(async () => {
  const blows = { kill: 3, worker: 1, outage: canFillDisk() ? 1 : 0 };
  const pace = {
    tables: 12,
    voteTables: 1,
    thinkMs: 100,
    latency: { min: 10, max: 150 },
    deadlineMs: 20_000,
  };
  // A deleted channel could take the only tournament, and leave its check nothing to notice.
  const rates = { ...TYPICAL_RATES, 'deleted-channel': 0 };
  soaked = await soak({ seed: 1, games: 12, clubs: [2], cluster: null, blows, rates, ...pace });
}, 600_000);

test('the short soak plays whole games of both kinds, through kills and faults', () => {
  const whole = [...soaked.matches.values()].filter(({ ending }) => ending?.reason === 'rules');
  expect(new Set(whole.map(({ game }) => game))).toEqual(new Set(['othello', 'mastermind']));
  expect(soaked.blows.kill).toBeGreaterThanOrEqual(3);
  expect(Object.keys(soaked.faults).length).toBeGreaterThanOrEqual(6);
});

test.skipIf(!canFillDisk())('on a full disk, moves are refused in so many words', () => {
  expect(soaked.ledger.attempts.map(({ outcome }) => outcome)).toContain('not-saved');
});

const acknowledged = () => soaked.ledger.attempts.find((it) => it.outcome === 'acknowledged')!;
const withLedger = (change: Partial<Ledger>) => ({ ledger: { ...soaked.ledger, ...change } });
const withAttempts = (change: (attempt: Attempt) => Attempt[]) =>
  withLedger({ attempts: soaked.ledger.attempts.flatMap(change) });
const withMatches = (change: (match: Match) => Partial<Match>) => ({
  matches: new Map([...soaked.matches].map(([id, it]) => [id, { ...it, ...change(it) }])),
});
const withGroups = (change: (group: Group) => Partial<Group>) => ({
  groups: soaked.groups.map((it) => ({ ...it, ...change(it) })),
  threads: new Map(soaked.groups.map(({ place }) => [place.channelId, []])),
});
const withLog = (words: string) => withLedger({ logLines: [`{"msg":"Failed at /${words}/"}`] });
const withIncident = (kind: Ledger['incidents'][number]['kind']) => () =>
  withLedger({ incidents: [{ kind, detail: '' }] });
const losingLastMoves = () => withMatches(({ moves }) => ({ moves: moves.slice(0, -1) }));

/** One board with these writes in turn. They are made up, as a short soak may show no such pair. */
function withWrites(game: Write['game'], ...changes: ((moves: string[]) => Partial<Write>)[]) {
  const match = [...soaked.matches.values()].find((it) => it.game === game && it.moves.length > 1)!;
  const moves = match.moves.map(({ text }) => text);
  const first = { matchId: match.id, game, version: null, stage: 'playing', latest: [moves[0]] };
  const writes = changes.map((change) => ({ ...first, ...change(moves) }) as Write);
  return withLedger({ writes: new Map([['board', writes]]) });
}
const afterFirst = (change: Partial<Write>) => () => change;
const afterSecond = (change: Partial<Write>) => (moves: string[]) => ({
  latest: [moves[1]!],
  ...change,
});

/** For each promise, ways to spoil the evidence that its check must notice. */
const SPOILERS: Record<keyof typeof CHECKS, (() => Partial<Evidence>)[]> = {
  'No acknowledged move is lost': [
    losingLastMoves,
    () => withAttempts((it) => (it === acknowledged() ? [it, it] : [it])),
  ],
  'No move is applied twice, or after being refused': [
    () => withMatches(({ moves }) => ({ moves: [...moves, ...moves.slice(-1)] })),
    () => withAttempts((it) => [{ ...it, outcome: 'not-saved' }]),
  ],
  'No move is shown that was not saved': [
    losingLastMoves,
    () => withMatches(() => ({ ending: null })),
  ],
  'Each acknowledged vote is counted once': [
    () => withMatches(() => ({ mode: { kind: 'channel' } })),
    () => withLedger({ votes: soaked.ledger.votes.map((it) => ({ ...it, outcome: 'refused' })) }),
  ],
  'Each result is counted once': [
    () => ({
      gamesCounted: new Map([...soaked.gamesCounted].map(([id, count]) => [id, count + 1])),
    }),
    () => ({ gamesCounted: new Map() }),
  ],
  'Each tournament finishes, with each game opened and scored once': [
    () => withGroups(() => ({ ending: null })),
    () => withGroups(() => ({ news: { topic: 'result', version: 1 } })),
    () => ({ messages: [...soaked.messages, ...soaked.messages] }),
    () => withGroups(({ fixtures }) => ({ fixtures: [...fixtures, ...fixtures] })),
    () =>
      withGroups(({ fixtures }) => ({
        fixtures: fixtures.map((it) => ({ ...it, status: 'open' })),
      })),
    () => ({ threads: new Map(soaked.groups.map(({ place }) => [place.channelId, ['1']])) }),
  ],
  'No channel stays locked': [withIncident('stuck'), () => withMatches(() => ({ turn: 1 }))],
  'Every board within reach settles on the true position': [
    () => withMatches(({ moves }) => ({ moves: moves.slice(0, 1) })),
    () => {
      const boards = soaked.messages.filter((it) => read(it) !== null && it.files.length > 0);
      return { messages: boards.map((it) => ({ ...it, files: boards[0]!.files })) };
    },
  ],
  'No superseded board within reach is left': [
    () => ({ messages: [...soaked.messages, ...soaked.messages] }),
  ],
  'No board goes backwards': [
    () => withWrites('othello', afterSecond({ version: 2 }), afterFirst({ version: 1 })),
    () => withWrites('othello', afterSecond({ version: 2 }), afterFirst({ stage: 'thinking' })),
    () => withWrites('othello', afterSecond({ stage: 'over' }), afterSecond({ version: 2 })),
    () => withWrites('mastermind', afterSecond({}), afterFirst({})),
  ],
  'Every race agrees with its boards, and its message with it': [
    losingLastMoves,
    () => withMatches(() => ({ ending: null })),
    () => ({ messages: [...soaked.messages, ...soaked.messages] }),
    () => withGroups(({ entrants }) => ({ entrants: entrants.toReversed() })),
  ],
  'The day’s standings count each daily once': [() => withMatches(() => ({ ending: null }))],
  'Nothing is retried without bound': [
    withIncident('restless'),
    () => withLedger({ failures: new Map([['PATCH /channels/1/messages/2', 105]]) }),
  ],
  'No log line holds a token or a secret code': [
    () => withLog([...soaked.ledger.credentials][0]!),
    () => withLog([...soaked.ledger.credentials].at(-1)!),
    () => {
      const { setup } = [...soaked.matches.values()].find(({ game }) => game === 'mastermind')!;
      return withLog((setup as { secret: string }).secret);
    },
  ],
  'The bot never falls over, answers late or breaks a rule': [
    withIncident('crashed'),
    withIncident('broke-a-rule'),
  ],
};

test.each(Object.keys(CHECKS) as (keyof typeof CHECKS)[])('%s', (promise) => {
  const check = CHECKS[promise];
  expect(check(soaked)).toEqual([]);
  for (const spoil of SPOILERS[promise]) expect(check({ ...soaked, ...spoil() })).not.toEqual([]);
});

test('an undo goes forwards, and a write that a fault held up may go back', () => {
  const check = CHECKS['No board goes backwards'];
  const newer = afterSecond({ version: 2 });
  const undone = withWrites('othello', newer, afterFirst({ version: 3 }));
  const heldUp = withWrites('othello', newer, afterFirst({ version: 1, isExcused: true }));
  expect([check({ ...soaked, ...undone }), check({ ...soaked, ...heldUp })]).toEqual([[], []]);
});

test('a double tap that shows its move twice counts once, and the move must still be saved', () => {
  const check = CHECKS['No acknowledged move is lost'];
  const doubled = { ...soaked, ...withAttempts((it) => asOneMove([it, it])) };
  expect(check(doubled)).toEqual([]);
  expect(check({ ...doubled, ...losingLastMoves() })[0]).toContain('not saved');
});
