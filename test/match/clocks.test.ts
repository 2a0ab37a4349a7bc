import { expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { HOUR, MINUTE, SECOND } from '../../src/core/time.js';
import { othello } from '../../src/games/othello/game.js';
import { clockChoicesOf, clockLimitOf, timeOfSending } from '../../src/match/clocks.js';
import {
  accept,
  create,
  expire,
  move,
  setLocked,
  startClock,
  undo,
} from '../../src/match/lifecycle.js';

const place = { guildId: '1', channelId: '2', locale: 'en-US', hasBot: true };
const seats = [
  { kind: 'member', id: 'ann' },
  { kind: 'member', id: 'bob' },
] as const;

function begun(clock = 0) {
  const timeLimit = clockLimitOf({ clock, time: 3 })!;
  const terms = {
    setup: { opening: [] },
    seats,
    hostId: 'ann',
    timeLimit,
    mode: { kind: 'channel' } as const,
  };
  return unwrap(accept(othello, create(othello, { id: 'a', place, terms }, 0), 'bob', 0));
}
type Timed = ReturnType<typeof begun>;
const shown = (match: Timed, at: number) => unwrap(startClock(match, match.version, at));
const tryMove = (match: Timed, text: string, sentAt: number, now = sentAt) =>
  move(othello, match, { text, by: seats[match.turn!].id, sentAt }, now);
const played = (...given: Parameters<typeof tryMove>) => unwrap(tryMove(...given));
const secondsLeft = ({ clocks }: Timed) => clocks!.left.map((ms) => ms / SECOND);

test('a turn costs the time from its board being shown to its move being sent', () => {
  const first = played(shown(begun(), 7 * SECOND), 'd3', 17 * SECOND, 19 * SECOND);
  const second = played(shown(first, 21 * SECOND), 'c3', 51 * SECOND);
  expect(secondsLeft(second)).toEqual([170, 150]);
  expect(shown(second, 60 * SECOND).deadline).toBe(230 * SECOND);
  expect(secondsLeft(played(second, 'b3', 90 * SECOND))).toEqual([170, 150]);
});

test('a clock starts once, and only for the board of the position', () => {
  const match = begun();
  expect(startClock(match, match.version - 1, 0).ok).toBe(false);
  expect(startClock(shown(match, 0), match.version, MINUTE).ok).toBe(false);
});

test('whatever postpones the deadline gives that time back', () => {
  const running = shown(begun(), 0);
  const postponed = { ...running, deadline: running.deadline! + 60 * MINUTE };
  expect(secondsLeft(played(postponed, 'd3', 61 * MINUTE))).toEqual([120, 180]);
});

test('a move sent in time counts though it arrives late, and one sent late does not', () => {
  const running = shown(begun(), 0);
  expect(expire(running, 181 * SECOND).ok).toBe(false);
  expect(secondsLeft(played(running, 'd3', 179 * SECOND, 181 * SECOND))).toEqual([1, 180]);
  expect(tryMove(running, 'd3', 181 * SECOND)).toEqual({ ok: false, problem: 'out-of-time' });
  expect(unwrap(expire(running, 183 * SECOND)).ending).toMatchObject({
    reason: 'clock',
    winner: 1,
  });
});

test('a board that is never shown is tried for a day, ever less often, and nobody loses', () => {
  let match = begun();
  const tries: number[] = [];
  while (match.ending === null) {
    tries.push(match.deadline! + 3 * SECOND);
    match = unwrap(expire(match, tries.at(-1)!));
  }
  expect(match.ending).toMatchObject({ reason: 'gone', winner: null });
  expect(Math.floor(match.ending.at / HOUR)).toBe(24);
  expect(tries[1]! - tries[0]!).toBeLessThan(10 * SECOND);
  expect(tries.length).toBeLessThan(100);
});

test('with a limit for each move too, the sooner of the two holds', () => {
  const running = shown(begun(2), 0);
  expect(running.deadline).toBe(2 * MINUTE);
  const later = played(played(running, 'd3', 100 * SECOND), 'c3', 100 * SECOND);
  expect(shown(later, 100 * SECOND).deadline).toBe(180 * SECOND);
});

test('an undo refunds nothing, and a locked thread stops the clock', () => {
  const second = shown(played(shown(begun(), 0), 'd3', 10 * SECOND), 10 * SECOND);
  expect(secondsLeft(unwrap(undo(second, { by: 'ann' }, 30 * SECOND)))).toEqual([170, 160]);
  const locked = unwrap(setLocked(second, true, 15 * SECOND));
  expect(secondsLeft(unwrap(setLocked(locked, false, 60 * MINUTE)))).toEqual([170, 175]);
});

test.each([
  [0, 10],
  [2, 10],
  [5, 0],
])('clock %i and time %i come back for a rematch', (clock, time) => {
  expect(clockChoicesOf(clockLimitOf({ clock, time })!)).toEqual({ clock, time });
});

test('a stamp from a clock that disagrees with ours gains three seconds at most', () => {
  expect([0, 99_000, 500_000].map((stamp) => timeOfSending(stamp, 100_000))).toEqual([
    97_000, 99_000, 100_000,
  ]);
});
