import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATIENCE_MS } from '../../../src/discord/presenter/plan.js';
import { EDITS, isOfRow, World } from './world.js';

const nth = <Item>(items: readonly Item[], n: number) => items[n % items.length];
const onFlight =
  (act: (world: World, flight: World['flights'][number]) => unknown) =>
  (world: World, n: number) => {
    const flight = nth(world.flights, n);
    if (flight) act(world, flight);
  };

const SAVES = {
  tap: (world: World, n: number) => world.move(world.tapped(nth(world.liveIds, n))),
  type: (world: World) => world.move(world.typed()),
  'move against the computer': (world: World) =>
    world.move({ ...world.tapped(), isComputerToMove: true }),
  "computer's reply": (world: World) => world.move({ isByComputer: true }),
  'move from a pad': (world: World) => world.move({ fallback: world.token() }),
  'loss on time': (world: World) => world.move({ wantsRepost: true }),
  'ask for the board': (world: World) => world.show(world.typed()),
  'late handler': (world: World) =>
    world.board.revision > 0 && world.show({ revision: world.board.revision - 1, version: 0 }),
};

const DELAYS = {
  wait: (world: World, n: number) => world.wait(n * 20),
  land: onFlight((world, flight) => world.land(flight)),
  answer: onFlight((world, flight) => world.answer(flight)),
  'answer all': (world: World) => world.flights.forEach((flight) => world.answer(flight)),
  shed: (world: World, n: number) =>
    !world.isAtRest && world.dispatch({ kind: 'hurried', framesShed: 1 + (n % 4) }),
};

const FAULTS = {
  fail: onFlight((world, flight) => world.answer(flight, 'passing')),
  restart(world: World) {
    // Only the row survives, so a message is lost if it was sent while the database was away.
    if (!world.wasDatabaseAway) world.restart();
  },
};

const DELETIONS = {
  delete: (world: World, n: number) => world.messages.delete(nth(world.liveIds, n) ?? ''),
};

type Acts = Record<string, (world: World, n: number) => unknown>;

/** Plays any order of these acts, lets all go well from then on, and checks what must always hold. */
function forAnyOrder(acts: Acts, check: (world: World, acted: number) => void) {
  const act = fc.tuple(fc.constantFrom(...Object.keys(acts), ...Object.keys(DELAYS)), fc.nat(60));
  const property = fc.property(fc.array(act, { maxLength: 60, size: 'max' }), (script) => {
    const world = new World();
    for (const [name, n] of script) acts[name]!(world, n);
    if (world.isComputerToMove) world.move({ isByComputer: true });
    world.settle();

    expect(world.jumpsBack).toEqual([]);
    expect(world.row.otherMessages).toEqual([]);
    const waits = world.log.map(({ at, request }) =>
      'reply' in request ? at - request.reply.since : 0,
    );
    expect(Math.max(...waits)).toBeLessThanOrEqual(PATIENCE_MS);
    expect(world.board.replies).toEqual([]);
    check(world, script.filter(([name]) => !(name in DELAYS)).length + 1);
  });
  fc.assert(property, { seed: 10, numRuns: 500 });
}

function expectTrueBoard({ liveIds, messages, row, revision }: World) {
  expect(liveIds).toEqual([row.messageId]);
  expect(messages.get(row.messageId!)).toEqual({ revision, isStill: true });
  expect(row.shownVersion).toBe(revision);
}

/** Each act may cost a first response, its edits, and one post or retirement. */
function expectBounded(world: World, acted: number) {
  const ofDiscord = world.log.filter(({ request }) => !isOfRow(request));
  expect(ofDiscord.length).toBeLessThanOrEqual(acted * (EDITS + 2));
}

test('saves and delays end on one true board, which never goes backwards', () => {
  forAnyOrder({ ...SAVES, ...DELAYS }, (world, acted) => {
    expectTrueBoard(world);
    expectBounded(world, acted);
  });
});

test('so they do through failed requests, lost answers and restarts', () => {
  forAnyOrder({ ...SAVES, ...DELAYS, ...FAULTS }, (world, acted) => {
    expectTrueBoard(world);
    expectBounded(world, acted);
  });
});

test('where messages are deleted too, a board that remains is the true one', () => {
  forAnyOrder({ ...SAVES, ...DELAYS, ...FAULTS, ...DELETIONS }, (world, acted) => {
    if (world.liveIds.length > 0) expectTrueBoard(world);
    expectBounded(world, acted);
  });
});

test('keys and frames in any order leave the true picture, and the newest draft', () => {
  const key = (world: World, n: number) => world.press('x'.repeat(n % 5), nth(world.liveIds, n));
  forAnyOrder({ ...SAVES, ...DELAYS, key, 'another key': key }, (world) => {
    const { revision, row, messages, board } = world;
    const draft = board.draft || undefined;
    expect([...messages]).toEqual([[row.messageId, { revision, isStill: true, draft }]]);
  });
});

test('pings go once their move is made, in any order and through failed requests', () => {
  const acts = {
    ...SAVES,
    ...DELAYS,
    fail: FAULTS.fail,
    ping(world: World) {
      world.ping();
      world.move();
    },
  };
  forAnyOrder(acts, (world) => {
    expectTrueBoard(world);
    expect(world.notices.size).toBe(0);
  });
});
