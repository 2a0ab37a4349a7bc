import { beforeAll, expect, test } from 'vitest';
import { CHECKS, type Evidence } from '../../bench/soak/checks.js';
import { canFillDisk } from '../../bench/soak/havoc.js';
import { asOneMove, type Attempt, type Ledger, type Write } from '../../bench/soak/ledger.js';
import { read } from '../../bench/soak/reading.js';
import { soak, type Soaked } from '../../bench/soak/soak.js';
import type { Match } from '../../src/match/match.js';

let soaked: Soaked;

beforeAll(async () => {
  const blows = { kill: 3, worker: 1, outage: canFillDisk() ? 1 : 0 };
  const pace = { tables: 12, thinkMs: 100, latency: { min: 10, max: 150 }, deadlineMs: 20_000 };
  soaked = await soak({ seed: 1, games: 12, cluster: null, blows, ...pace });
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
const withLog = (words: string) => withLedger({ logLines: [`{"msg":"Failed at /${words}/"}`] });
const withIncident = (kind: Ledger['incidents'][number]['kind']) => () =>
  withLedger({ incidents: [{ kind, detail: '' }] });
const losingLastMoves = () => withMatches(({ moves }) => ({ moves: moves.slice(0, -1) }));

const areInDuel = (old: Write, next: Write) => old.version !== null && next.version > old.version;

/** Finds two writes in a row that fit, and has the first land again after the second. */
function withLateWrite(fit: (old: Write, next: Write) => boolean, change: Partial<Write> = {}) {
  for (const [id, writes] of soaked.ledger.writes) {
    const at = writes.findIndex((it, place) => place > 0 && fit(writes[place - 1]!, it));
    if (at < 0) continue;
    const late = { ...writes[at - 1]!, isExcused: false, ...change };
    return withLedger({ writes: new Map([[id, [writes[at]!, late]]]) });
  }
  throw new Error('No board has such writes');
}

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
  'Each result is counted once': [
    () => ({
      gamesCounted: new Map([...soaked.gamesCounted].map(([id, count]) => [id, count + 1])),
    }),
    () => ({ gamesCounted: new Map() }),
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
    () => withLateWrite(areInDuel),
    () => withLateWrite((old, next) => old.stage === 'thinking' && next.stage === 'playing'),
    () => withLateWrite((old, next) => old.stage === 'playing' && next.stage === 'over'),
    () => withLateWrite((old, next) => old.game === 'mastermind' && next.length > old.length),
  ],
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
  const undone = withLateWrite(areInDuel, { version: 99 });
  const heldUp = withLateWrite(areInDuel, { isExcused: true });
  expect([check({ ...soaked, ...undone }), check({ ...soaked, ...heldUp })]).toEqual([[], []]);
});

test('a double tap that shows its move twice counts once, and the move must still be saved', () => {
  const check = CHECKS['No acknowledged move is lost'];
  const doubled = { ...soaked, ...withAttempts((it) => asOneMove([it, it])) };
  expect(check(doubled)).toEqual([]);
  expect(check({ ...doubled, ...losingLastMoves() })[0]).toContain('not saved');
});
