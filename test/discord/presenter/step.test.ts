import { describe, expect, test } from 'vitest';
import { HOUR } from '../../../src/core/time.js';
import type { BoardRequest } from '../../../src/discord/presenter/board.js';
import { PATIENCE_MS } from '../../../src/discord/presenter/plan.js';
import { EDITS, GAP_MS, settledWorld, World } from './world.js';

const kindsIn = ({ log }: World) => log.map(({ request }) => request.kind);
const gapsOf = (sent: World['log']) =>
  sent.slice(1).map(({ at }, n) => (at - sent[n]!.at) / GAP_MS);
const noncesIn = ({ log }: World) =>
  log.flatMap(({ request }) => (request.kind === 'post' ? request.nonce.value : []));
const failing =
  (kind: BoardRequest['kind'], failure: 'passing' | 'refused' = 'passing') =>
  (request: BoardRequest) =>
    request.kind === kind ? failure : null;

/** A tap whose first edit is in flight. */
function editInFlight() {
  const world = settledWorld();
  world.move(world.tapped());
  world.answer(world.flights[0]!);
  world.wait(GAP_MS);
  world.log.length = 0;
  return { world, edit: world.flights[0]! };
}

describe('a move', () => {
  test('that is tapped costs a response, its frames a gap apart, and one write of the row', () => {
    const world = settledWorld();
    world.move(world.tapped());
    world.settle();
    expect(kindsIn(world)).toEqual(['respond', 'edit', 'edit', 'record']);
    expect(gapsOf(world.sent('respond', 'edit'))).toEqual([1, 1]);
  });

  test('that is typed has its token in the row before it is answered', () => {
    const world = settledWorld();
    world.move(world.typed());
    expect(kindsIn(world)).toEqual(['record']);
    world.answer(world.flights[0]!);
    expect(world.row.otherMessages).toEqual([expect.stringMatching(/^app\/token/)]);
    expect(kindsIn(world)).toEqual(['record', 'respond']);
  });

  test("shares its edits with a run of the computer's, which is left the last", () => {
    const world = settledWorld();
    world.move({ ...world.tapped(), isComputerToMove: true });
    for (const isComputerToMove of [true, true, true, false]) {
      world.run();
      world.move({ isByComputer: true, isComputerToMove });
    }
    world.settle();
    expect(world.sent('edit')).toHaveLength(EDITS);
    expect(world.row.shownVersion).toBe(world.revision);
  });
});

describe('a tap during an edit', () => {
  test('is answered once the edit has landed', () => {
    const { world, edit } = editInFlight();
    world.move(world.tapped());
    world.wait(PATIENCE_MS - 1);
    expect(kindsIn(world)).toEqual([]);
    world.answer(edit);
    expect(kindsIn(world)).toEqual(['respond']);
  });

  test('is acknowledged if the edit is slow, and its token makes the edits that follow', () => {
    const { world, edit } = editInFlight();
    const tap = world.tapped();
    world.move(tap);
    world.wait(PATIENCE_MS);
    world.answer(world.flights[1]!);
    world.answer(edit, 'refused');
    world.settle();
    expect(kindsIn(world)).toEqual(['acknowledge', 'edit', 'edit', 'edit', 'record']);
    expect(world.log[1]!.request).toMatchObject({ message: { via: { token: tap.reply.token } } });
  });
});

describe('a failed edit', () => {
  test('loses its frame, or if it is the still is tried after 2, 8 and 32 gaps', () => {
    const world = settledWorld();
    world.move(world.tapped());
    world.run(failing('edit'));
    expect(gapsOf(world.sent('edit'))).toEqual([1, 2, 8, 32]);

    world.settle(failing('edit'));
    expect(world.sent('edit')).toHaveLength(1 + 6 * 4);
  });

  test('waits as long as Discord asks, but not through a stop', () => {
    const { world, edit } = editInFlight();
    world.answer(edit, 'passing', HOUR);
    expect(world.wakeAt).toBe(world.now + HOUR);
    world.dispatch({ kind: 'stopping' });
    world.run();
    expect([world.sent('edit'), world.repairs > 0]).toEqual([[], true]);
  });

  test('that is refused calls the sweeper off, or posts if there is a token to fall back on', () => {
    const world = settledWorld();
    world.move();
    world.settle(failing('edit', 'refused'));
    expect(kindsIn(world)).toEqual(['edit', 'record']);
    expect(world.row.shownVersion).toBe(1);

    world.show({ fallback: world.token() });
    world.settle(failing('edit', 'refused'));
    expect(world.sent('post')).toHaveLength(1);
    expect(world.row.shownVersion).toBe(2);
  });
});

describe('a post', () => {
  test('keeps its nonce through retries and a restart, and is tried a bounded number of times', () => {
    const world = new World();
    world.show();
    world.run(failing('post'));
    world.restart();
    world.settle(failing('post'));
    expect(noncesIn(world)).toEqual(Array(6 * 4).fill(expect.stringMatching(/^\w{11,25}$/)));
    expect(new Set(noncesIn(world)).size).toBe(1);
  });

  test('takes a new nonce when its message was deleted before its answer came', () => {
    const world = new World();
    world.show();
    while (world.sent('post').length === 0) world.answer(world.flights[0]!);
    world.land(world.flights[0]!);
    world.messages.clear();
    world.answer(world.flights[0]!, 'passing');
    world.settle();
    const [first, second, third] = noncesIn(world);
    expect([second === first, third === first, world.liveIds.length]).toEqual([true, false, 1]);
  });

  test('replaces a deleted board only for a player, each time under a new nonce', () => {
    const world = settledWorld();
    world.messages.clear();
    world.move();
    world.settle();
    expect([world.liveIds, world.row.shownVersion]).toEqual([[], world.revision]);

    for (const revision of [3, 4]) {
      world.messages.clear();
      world.wait(GAP_MS);
      world.move({ fallback: world.token() });
      world.settle();
      expect([...world.messages.values()]).toEqual([{ revision, isStill: true }]);
    }
    expect(new Set(noncesIn(world)).size).toBe(2);
  });

  test('of news is not repeated when the sweeper comes back for the old board', () => {
    const world = settledWorld();
    world.move({ wantsRepost: true });
    world.run(failing('retire'));
    world.restart();
    world.show({ wantsRepost: true });
    world.run();
    expect([world.sent('post').length, world.liveIds.length]).toEqual([1, 1]);
  });
});

test('only the first message of a match may notify', () => {
  const world = new World();
  for (let times = 0; times < 3; times += 1) {
    world.show(world.typed());
    world.settle();
    if (times === 1) world.restart();
  }
  const pings = world.log.flatMap(({ request }) =>
    request.kind === 'respond' ? request.content.mayPing : [],
  );
  expect(pings).toEqual([true, false, false]);
});

test('with the database away, a move is shown, and its row is tried for a minute', () => {
  const world = settledWorld();
  world.move(world.typed());
  world.run(failing('record'));
  expect([...world.messages.values()]).toEqual([{ revision: 2, isStill: true }]);
  expect(gapsOf(world.sent('record'))).toEqual(Array(119).fill(1));
});

test('a notice stays through a restart, and goes with the next move, however often that fails', () => {
  const world = settledWorld();
  world.ping();
  world.run();
  expect([world.notices.size, world.repairs]).toEqual([1, 0]);
  world.restart();
  world.move();
  world.run(failing('remove'));
  expect(world.notices.size).toBe(1);
  world.settle();
  expect([world.notices.size, world.row.otherMessages]).toEqual([0, []]);
});

test('a tap on a board that is being deleted, or has just been, is answered with a new one', () => {
  for (const isAnswered of [false, true]) {
    const world = settledWorld();
    const [old] = world.liveIds;
    world.wait(GAP_MS);
    world.show(world.typed());
    while (world.sent('retire').length === 0) world.answer(world.flights[0]!);
    if (isAnswered) world.run();
    world.move(world.tapped(old));
    world.settle();
    expect(world.sent('respond').at(-1)!.request).toMatchObject({ reply: { tappedId: null } });
    expect([...world.messages.values()]).toEqual([{ revision: 2, isStill: true }]);
  }
});
