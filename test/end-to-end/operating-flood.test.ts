import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/core/time.js';
import { createAllowance } from '../../src/core/allowance.js';
import { FLOOD_RATE } from '../../src/operations/flood.js';
import { labelsOf, textOf, type Actor, type Turn } from '../../src/stand-in/index.js';
import { setTable, type Table } from '../support/table.js';

const isFloodRefusal = (turn: Turn) => turn.ephemeral && /Try again in 1 s/.test(turn.text);

/** The clock stands still, so that a slow machine earns nobody a fresh allowance. */
function stillTable() {
  vi.setSystemTime(Date.now());
  onTestFinished(() => void vi.useRealTimers());
  return setTable();
}

async function flood(member: Actor, times: number, line = '/games about') {
  return Promise.all(Array.from({ length: times }, () => member.type(line)));
}

const boardWith = ({ discord, channel }: Table, label: string) =>
  discord.until(() => channel.messages().findLast((it) => labelsOf(it).includes(label)));

test('a flood is refused in private from the 61st command, for that member alone', async () => {
  const { ann, bob, skip } = await stillTable();
  const turns = await flood(ann, 70);
  expect(turns.filter(isFloodRefusal)).toEqual(turns.slice(60));
  expect(isFloodRefusal(await bob.type('/games about'))).toBe(false);
  expect((await ann.suggest('/othello move d')).choices).toHaveLength(1);

  skip(SECOND);
  expect((await flood(ann, 5)).map(isFloodRefusal)).toEqual([false, false, false, true, true]);
});

test('a member who is flooding can still move and guess, and do nothing else', async () => {
  const table = await stillTable();
  const { ann, bob, discord } = table;
  table.rigSecret('wwww');
  await ann.type('/mastermind start');
  let pad = (await ann.tap(await boardWith(table, 'Guess'), 'Guess')).message;
  for (const peg of ['red', 'red', 'green', 'green']) pad = (await ann.tap(pad, peg)).message;
  await bob.tap((await ann.type('/othello start @bob colour:black')).message, 'Accept');
  await flood(ann, 60);

  expect(textOf((await ann.tap(pad, 'Submit')).message)).toContain('`rrgg` 0 black, 0 white');
  expect(textOf((await ann.type('/mastermind guess wrrr')).message)).toContain('`wrrr` 1 black');
  expect((await ann.tap(await boardWith(table, 'd3'), 'd3')).kind).toBe('update');
  await bob.type('/othello move c3');
  expect(isFloodRefusal(await ann.type('/othello move a1'))).toBe(true);
  expect((await ann.type('/othello move c4')).ephemeral).toBe(false);

  const elsewhere = discord.channel('elsewhere');
  expect(isFloodRefusal(await ann.in(elsewhere).type('/mastermind guess rrgg'))).toBe(true);
  expect(elsewhere.messages()).toEqual([]);
});

test('a guess at a daily puzzle that is over is no move, and is limited like the rest', async () => {
  const { ann, rigSecret } = await stillTable();
  rigSecret('rbww');
  await ann.type('/mastermind daily rbww');
  const turns = await flood(ann, 62, '/mastermind daily rbww');
  expect(turns.filter(isFloodRefusal)).toEqual(turns.slice(60));
});

test('guesses, and the taps that make them on the pad, never count', async () => {
  const table = await stillTable();
  const { ann } = table;
  table.rigSecret('wwww');
  await ann.type('/mastermind start');
  await flood(ann, 50);
  let pad = (await ann.tap(await boardWith(table, 'Guess'), 'Guess')).message;
  for (const last of ['red', 'green', 'yellow', 'blue', 'white']) {
    for (const key of ['red', 'red', 'red', last, 'Submit']) {
      const turn = await ann.tap(pad, key);
      expect(turn.kind).toBe('update');
      pad = turn.message;
    }
  }
  expect((await flood(ann, 8)).some(isFloodRefusal)).toBe(false);
});

test('a flood of autocomplete gets no suggestions, and costs no commands', async () => {
  const { ann } = await stillTable();
  const turns = await Promise.all(
    Array.from({ length: 105 }, () => ann.suggest('/othello move d')),
  );
  expect(turns.filter((turn) => turn.choices.length === 0)).toHaveLength(5);
  expect(isFloodRefusal(await ann.type('/games about'))).toBe(false);
});

test('a clock that is set back shuts nobody out', () => {
  let now = 1e12;
  const allowance = createAllowance(FLOOD_RATE, () => now);
  while (allowance.spend('ann') === 0);
  now -= 3600 * SECOND;
  expect(allowance.spend('ann')).toBeLessThan(SECOND);
  now += SECOND;
  expect(allowance.spend('ann')).toBe(0);
});

test('a vote cannot be changed without end', async () => {
  const { ann, bob } = await stillTable();
  const { message } = await bob.type('/othello vote');
  expect((await flood(ann, 62, '/othello move d3')).filter(isFloodRefusal)).toHaveLength(2);
  expect(isFloodRefusal(await ann.tap(message, 'c4'))).toBe(true);
  expect((await bob.tap(message, 'c4')).kind).toBe('acknowledge');
});
