import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../src/i18n/languages.js';
import { labelsOf } from '../../src/stand-in/index.js';
import { expectRefusal } from '../support/boards.js';
import { boardSaying, changeSetting } from '../support/play.js';
import { statsOf } from '../support/coach.js';
import { setTable } from '../support/table.js';

/** Ann reads Japanese and Bob Latin American Spanish, in a French server. */
async function mixedTable() {
  const table = await setTable();
  table.discord.server().setLocale('fr');
  table.ann.setLocale('ja');
  table.bob.setLocale('es-419');
  return table;
}

describe('the language', () => {
  test('is the server’s in public and the member’s in private', async () => {
    const table = await mixedTable();
    const { ann, bob, eve } = table;
    table.rigSecret('rbww');
    const board = await ann.type('/mastermind guess 赤赤緑緑');
    expect(board.text).toMatch(/`rrgg` noirs\s: 1, blancs\s: 0/);
    expect(labelsOf((await ann.tap(board.message, 'Proposer')).message!)).toContain('赤');

    expectRefusal(await ann.type('/mastermind guess rrgg'), '1回目に予想済み');
    expectRefusal(await bob.type('/mastermind guess rrgg'), 'ya se probó en la fila 1');
    eve.setLocale('sv-SE');
    expectRefusal(await eve.type('/mastermind guess rrgg'), 'already guessed in row 1');

    await ann.type('/mastermind guess rojo azul blanco blanco');
    await boardSaying(table, 'code trouvé en 2 essais');
    expect(await statsOf(table, ann)).toMatch(/Essais en moyenne\s: 2,0/);
  });

  test('follows the server’s own mid-game, and is the member’s in a private copy', async () => {
    const table = await mixedTable();
    const { ann } = table;
    table.rigSecret('rbww');
    await ann.type('/mastermind guess rrgg');
    table.discord.server().setLocale('es-ES');
    expect((await ann.type('/mastermind guess rbww')).text).toContain('El código era `rbww`');
    expectRefusal(await ann.type('/mastermind board'), '答えは `rbww`');
  });

  test('is the admin’s choice in public, also for a game under way, until that is undone', async () => {
    const table = await mixedTable();
    const { ann } = table;
    expect((await ann.type('/othello start level:classic')).text).toContain('À Noir de jouer');

    await changeSetting(table, 'Language: Español');
    await ann.type('/othello move d3');
    await boardSaying(table, 'Las blancas jugaron');
    expectRefusal(await ann.type('/othello move d4'), 'すでに石があります');
    expect((await ann.type('/games leaderboard othello')).text).toContain('Clasificación');

    await changeSetting(table, 'Language: same as the server');
    expect((await ann.type('/othello board')).text).toContain('Blanc a joué');
  });

  test('is the member’s in a DM and in a daily puzzle, whose shared result is public', async () => {
    const table = await mixedTable();
    const { ann, bob } = table;
    expect((await bob.in(bob.dm()).type('/mastermind start')).text).toContain('Quedan 10 intentos');

    table.rigSecret('rbww');
    const solved = await ann.type('/mastermind daily rbww');
    expect(solved.text).toContain('最終結果：1回で正解');
    await ann.tap(solved.message, 'シェア');
    const shared = await table.discord.until(() => table.channel.messages()[0]);
    expect(shared.content).toContain('Série de 1 jour');
  });
});

test('every command and option is registered with a description in each locale', async () => {
  const { discord } = await setTable();
  await discord.ready();
  const withOptions = (part) => [part, ...(part.options ?? []).flatMap(withOptions)];
  const parts = [...discord.world.commands.values()].flat().flatMap(withOptions);
  const locales = Object.values(CATALOGUES)
    .filter((it) => it !== CATALOGUES.en)
    .flatMap((it) => it.locales);

  for (const part of parts) {
    expect(Object.keys(part.description_localizations)).toEqual(locales);
    expect(Object.values(part.description_localizations)).not.toContain(part.description);
    expect(part.name_localizations ?? {}).toEqual({});
  }
  expect(parts.find(({ name }) => name === 'level').choices.at(-1)).toMatchObject({
    value: 'master',
    name_localizations: { ja: '達人', fr: 'maître', 'es-ES': 'maestro', 'es-419': 'maestro' },
  });
});
