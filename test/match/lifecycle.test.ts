import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { DAY, MINUTE } from '../../src/core/time.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { legalMoves } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import {
  accept,
  create,
  expire,
  move,
  resign,
  setLocked,
  undo,
} from '../../src/match/lifecycle.js';
import { stateOf, type Match, type Player } from '../../src/match/match.js';

const CLOCK = 5 * MINUTE;

function matchAgainst(other: Player) {
  const place = { guildId: '1', channelId: '2', locale: 'en-US', hasBot: true };
  const terms = {
    setup: { opening: [] },
    seats: [{ kind: 'member', id: 'ann' }, other],
    hostId: 'ann',
    timeLimit: { kind: 'clock', ms: CLOCK },
    mode: { kind: 'channel' } as const,
  } as const;
  return create<OthelloSetup>(othello, { id: 'm', place, terms }, 0);
}

const duel = () => unwrap(accept(othello, matchAgainst({ kind: 'anyone' }), 'bob', 0));

describe('a clock', () => {
  test('runs out at its deadline, and not a moment sooner', () => {
    expect(expire(duel(), CLOCK - 1).ok).toBe(false);
    expect(unwrap(expire(duel(), CLOCK)).ending).toEqual({ reason: 'clock', winner: 1, at: CLOCK });
  });

  test('gives no win when it is the computer that has not moved', () => {
    const moved = unwrap(
      move(othello, matchAgainst({ kind: 'computer' }), { text: 'd3', by: 'ann' }, 0),
    );
    expect(unwrap(expire(moved, CLOCK)).ending?.winner).toBeNull();
  });

  test('stays stopped when the computer moves in a locked thread', () => {
    const moved = unwrap(
      move(othello, matchAgainst({ kind: 'computer' }), { text: 'd3', by: 'ann' }, 0),
    );
    const locked = unwrap(setLocked(moved, true, 0));
    const answered = unwrap(move(othello, locked, { text: 'c3', by: null }, 0));

    expect(expire(answered, DAY - 1).ok).toBe(false);
    expect(unwrap(expire(answered, DAY)).ending?.winner).toBeNull();
  });

  test('runs again after a move, even if the unlocking went unheard', () => {
    const locked = unwrap(setLocked(duel(), true, 0));
    expect(unwrap(move(othello, locked, { text: 'd3', by: 'ann' }, 0)).deadline).toBe(CLOCK);
  });
});

test('whatever anyone does, the version grows, the turn is the true one, and an end is final', () => {
  const acts = fc.record({
    kind: fc.constantFrom('move', 'move', 'move', 'move', 'undo', 'lock', 'resign', 'expire'),
    by: fc.constantFrom('ann', 'bob', 'eve'),
    choice: fc.nat(40),
  });
  function apply(
    match: Match<OthelloSetup>,
    kind: string,
    by: string,
    choice: number,
    now: number,
  ) {
    const legal = legalMoves(stateOf(othello, match).position);
    const text = formatSquare(legal[choice % legal.length] ?? 0);
    if (kind === 'undo') return undo(match, { by }, now);
    if (kind === 'lock') return setLocked(match, choice % 2 === 0, now);
    if (kind === 'expire') return expire(match, now);
    return kind === 'resign' && choice < 4
      ? resign(match, by, now)
      : move(othello, match, { text, by }, now);
  }

  const taken = new Set<string>();
  fc.assert(
    fc.property(fc.array(acts, { minLength: 60, maxLength: 120 }), (script) => {
      let match = duel();
      for (const [minutes, { kind, by, choice }] of script.entries()) {
        const step = apply(match, kind, by, choice, minutes * MINUTE);
        if (!step.ok) continue;
        taken.add(kind);
        const next = step.value;
        expect(match.ending).toBeNull();
        expect(by === 'eve' && kind !== 'lock' && kind !== 'expire').toBe(false);
        expect(next.version).toBe(match.version + (kind === 'lock' && next.locked ? 0 : 1));
        expect(next.turn).toBe(next.ending ? null : othello.turn(stateOf(othello, next)));
        match = next;
      }
    }),
    { seed: 2, numRuns: 60 },
  );
  expect(taken).toEqual(new Set(['move', 'undo', 'lock', 'resign', 'expire']));
});
