import { copyFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import { boardIn, finalScore, squaresOn, startDuel } from '../support/boards.js';
import { settledOn } from '../support/play.js';
import { setTable, type Table } from '../support/table.js';

/** Backs the database up, and restores that backup once `meanwhile` is done. */
async function rollBack(table: Table, meanwhile: () => Promise<unknown>) {
  const { databaseUrl: path } = table.config;
  await table.restart(() => copyFileSync(path, `${path}.backup`));
  await meanwhile();
  await table.restart(() => {
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
    copyFileSync(`${path}.backup`, path);
  });
}

test.each(['tapped', 'typed'])(
  'a tap on a board with a %s move that the backup lacks shows the true board',
  async (how) => {
    const table = await setTable();
    const { ann, bob, channel } = table;
    const first = await startDuel(table);
    await rollBack(table, async () => {
      await (how === 'tapped' ? ann.tap(first, 'd3') : ann.type('/othello move d3'));
      await settledOn(table, ['d3']);
    });

    const ahead = boardIn(channel)!;
    const turn = await bob.tap(ahead, 'c3');
    expect(turn.kind).toBe('update');
    expect(squaresOn(turn.message!)).toEqual(squaresOn(first));
    expect((await table.discord.until(() => turn.followUps()[0])).ephemeral).toBe(true);
    await ann.tap(turn.message, 'f5');
    await settledOn(table, ['f5']);
  },
);

test('a tap on the result of a game that the backup has still running shows it running', async () => {
  const table = await setTable();
  const { ann, channel, rigSecret } = table;
  rigSecret('rrgg');
  await ann.type('/mastermind start');
  await rollBack(table, async () => {
    await ann.type('/mastermind guess rrgg');
    await finalScore(table);
  });

  const result = channel.messages().at(-1)!;
  await ann.tap(
    result,
    labelsOf(result).find((label) => /again|rematch/i.test(label))!,
  );
  expect(textOf(channel.message(result))).toContain('10 guesses left');
});
