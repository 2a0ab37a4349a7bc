import { expect, test } from 'vitest';
import { MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, finalScore, startDuel } from '../support/boards.js';
import { settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** Does `act` just behind a crowd that asks for the daily puzzle, and waits for every board. */
async function inBurst<Result>({ discord }: Table, act: () => Promise<Result>) {
  const lobby = discord.channel('lobby');
  const crowd = Array.from({ length: 200 }, (_, n) => discord.member(`m${n}`).in(lobby));
  const asking = Promise.all(crowd.map((member) => member.type('/othello daily')));
  const [turns, result] = await Promise.all([asking, act()]);
  await discord.until(() => turns.every((turn) => turn.current()?.files.length === 1));
  expect(turns.at(-1)?.kind).toBe('defer');
  expect(turns.filter(({ ephemeral }) => !ephemeral)).toEqual([]);
  return result;
}

test('a burst is acknowledged first, and then each member gets what they would have', async () => {
  const table = await setTable();
  const { ann, bob, eve, discord, channel } = table;
  const board = await startDuel(table);
  const [side, den] = [discord.channel('side'), discord.channel('den')];

  const [moved, refusedTap, refusedCommand, started, modal] = await inBurst(table, () =>
    Promise.all([
      ann.tap(board, 'd3'),
      eve.tap(board, 'c4'),
      bob.in(den).type('/othello move z9'),
      eve.in(side).type('/mastermind start'),
      ann.in(den).type('/mastermind challenge @bob'),
    ]),
  );

  expect([moved, refusedTap, refusedCommand, started, modal].map(({ kind }) => kind)).toEqual(
    'acknowledge acknowledge defer defer modal'.split(' '),
  );
  await settledOn(table, ['d3']);
  expect(boardIn(channel)?.id).toBe(board.id);
  await discord.until(() => labelsOf(started.current()).includes('Guess'));
  expect(started.ephemeral).toBe(false);
  for (const refused of [refusedTap, refusedCommand]) {
    expect(await discord.until(() => refused.followUps()[0])).toMatchObject({ ephemeral: true });
  }
  expect(den.messages()).toEqual([]);
});

test('a tap that starts a game in a burst leaves the tapped board alone', async () => {
  const table = await setTable();
  const { ann, channel, discord } = table;
  await ann.type('/othello start clock:1');
  table.skip(2 * MINUTE);
  await finalScore(table);
  const finished = channel.messages().at(-1)!;

  const again = labelsOf(finished).find((label) => /again|rematch/i.test(label))!;
  const turn = await inBurst(table, () => ann.tap(finished, again));
  const board = await discord.until(() => turn.followUps()[0]);
  expect(board.ephemeral).toBe(false);
  expect(textOf(board)).toContain('Started');
  expect(textOf(channel.message(finished))).toContain('Final score');
});
