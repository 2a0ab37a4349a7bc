import { expect, test } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { DAY } from '../../src/core/time.js';
import { openStore } from '../../src/store/store.js';
import { played, sampleMatch } from '../store/samples.js';
import { boardSaying } from '../support/play.js';
import { setTable } from '../support/table.js';

async function tableWith(...matches: Parameters<typeof played>[0][]) {
  const table = await setTable({ expectErrors: true });
  await table.restart(async () => {
    const store = await openStore(table.config.databaseUrl, GAMES);
    for (const match of matches) await store.matches.insert(match);
    await store.close();
  });
  return table;
}

test('a match that throws does not stop the round for the others', async () => {
  const table = await tableWith({ ...sampleMatch('lost'), game: 'withdrawn-game', deadline: 1 });
  await table.ann.type('/othello start');
  table.skip(2 * DAY);

  await boardSaying(table, 'expired');
  expect(table.logs.join()).toContain('There is no game called withdrawn-game');
});

test.each([
  ['grandmaster', 'There is no fixed level called grandmaster'],
  [undefined, 'The computer has no level'],
])('the level %s is an error, and not a search without end', async (level, message) => {
  const { seats } = sampleMatch('');
  const table = await tableWith(
    played(sampleMatch('odd', { seats: [seats[0], { kind: 'computer', level }] }), 'd3'),
  );
  await expect.poll(() => table.logs.join()).toContain(message);
});
