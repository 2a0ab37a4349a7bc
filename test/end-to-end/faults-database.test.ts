import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/stand-in/index.js';
import { cableTo, type Cut } from '../support/cable.js';
import { lacksPostgres, usePostgres } from '../support/databases.js';
import { setTable } from '../support/table.js';

describe.skipIf(lacksPostgres())('when the line to PostgreSQL is cut during a save', () => {
  const newDatabase = usePostgres();

  async function guessWith(cut: Omit<Cut, 'text'>) {
    const cable = await cableTo(await newDatabase());
    const table = await setTable({ environment: { DATABASE_URL: cable.url }, expectErrors: true });
    table.rigSecret('wwww');
    await table.ann.type('/mastermind guess rrrr');
    await table.quiet();
    cable.cutAt({ ...cut, text: '"gggg"' });
    const turn = await table.ann.type('/mastermind guess gggg');
    cable.mend();
    const saved = (await table.ann.type('/mastermind board as:text')).text;
    return { ...table, turn, saved };
  }

  test('a move that was committed is shown, though the answer was lost', async () => {
    const { turn, saved } = await guessWith({ arrives: true });
    expect(turn).toMatchObject({ ephemeral: false, text: expect.stringContaining('`gggg`') });
    expect(saved.match(/`gggg`/g)).toHaveLength(1);
  });

  test('a move that never arrived is refused', async () => {
    const { turn, saved } = await guessWith({ arrives: false });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('did not go') });
    expect(saved).not.toContain('`gggg`');
  });

  test('a line that goes silent is not waited for, and the move shows once it is back', async () => {
    const { turn, saved } = await guessWith({ arrives: true, leaves: 'silent' });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('cannot tell') });
    expect(saved.match(/`gggg`/g)).toHaveLength(1);
  });

  test('a board that moves while the database is away is recorded once it is back', async () => {
    const cable = await cableTo(await newDatabase());
    const table = await setTable({
      environment: { DATABASE_URL: cable.url },
      expectErrors: true,
      frameGapMs: 100,
    });
    await table.ann.type('/mastermind start');
    await table.quiet();
    cable.cutAt({ text: '"strays"', arrives: false, leaves: 'down' });
    const moved = await table.ann.type('/mastermind board');
    await table.quiet();
    cable.mend();

    // A refusal links to the board that the database knows of.
    const refusal = async () => (await table.bob.type('/mastermind start')).text;
    await expect.poll(refusal, { interval: 500, timeout: 20_000 }).toContain(moved.message!.id);
  });

  test('with no way to tell, the bot says so, and the board follows later', async () => {
    const { turn, discord, channel } = await guessWith({ arrives: true, leaves: 'down' });
    expect(turn).toMatchObject({ ephemeral: true, text: expect.stringContaining('cannot tell') });
    await discord.until(() => channel.messages().some((it) => textOf(it).includes('`gggg`')));
  });
});
