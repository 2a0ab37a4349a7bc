import { readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/core/game.js';
import { packageFile, VERSION } from '../../src/core/package.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { othello } from '../../src/games/othello/game.js';
import { membersOf, stateOf } from '../../src/match/match.js';
import { copyDatabase } from '../../src/store/copy.js';
import { newSqlite, onBothDatabases } from '../support/databases.js';
import { contentsOf, resigned, storeAt } from './samples.js';

const FOLDER = packageFile('test/fixtures/schemas');
const FIXTURES = readdirSync(FOLDER);
const GAMES: Record<string, Game> = { mastermind, othello };

function databaseFrom(fixture: string) {
  const path = newSqlite();
  const db = new Sqlite(path);
  db.exec(`begin; ${readFileSync(`${FOLDER}/${fixture}`, 'utf8')} commit`);
  db.close();
  return path;
}

async function schemaOnceOpened(path: string) {
  await (await storeAt(path)).close();
  return new Sqlite(path).prepare('select name, sql from sqlite_master order by name').all();
}

test('this version has a fixture, which `npm run fixture` writes', () => {
  expect(FIXTURES).toContain(`${VERSION}.sql`);
});

describe.each(FIXTURES)('the database of %s', (fixture) => {
  test('is upgraded to just what a new one is, so no released migration has changed', async () => {
    expect(await schemaOnceOpened(databaseFrom(fixture))).toEqual(
      await schemaOnceOpened(newSqlite()),
    );
  });

  onBothDatabases((newDatabase) => {
    test('has its finished games in each player’s history', async () => {
      const [old, url] = [databaseFrom(fixture), await newDatabase()];
      await copyDatabase(old, url);
      const { matches, history } = await storeAt(url);
      const rows = (await contentsOf(url)).matches!;
      const all = await Promise.all(rows.map((row) => matches.get(JSON.parse(row).id)));
      const finished = all
        .filter((match) => match !== null)
        .filter(({ ending, purpose }) => ending !== null && purpose === undefined)
        .sort((a, b) => b.ending!.at - a.ending!.at);
      const daily = finished.find(({ day }) => day !== null)!;

      for (const memberId of new Set(finished.flatMap(membersOf))) {
        const theirs = finished.filter((match) => membersOf(match).includes(memberId));
        const inPublic = theirs.filter(({ day }) => day === null);
        const list = (channelIds: string[] | null, today: number) =>
          history.list({ memberId, channelIds, today }, null, 99);
        expect(await list(null, daily.day! + 1)).toEqual(theirs);
        expect(await list(null, daily.day!)).toEqual(inPublic);
        expect(await list([daily.place.channelId], daily.day! + 1)).toEqual(inPublic);
      }
    });

    test('opens with every row, and its games can be replayed and finished', async () => {
      const [old, url] = [databaseFrom(fixture), await newDatabase()];
      const before = await contentsOf(old);
      await copyDatabase(old, url);
      const { matches, records } = await storeAt(url);

      const after = await contentsOf(url);
      for (const [table, rows] of Object.entries(before)) {
        expect(rows.length > 0, table).toBe(table !== 'health_checks');
        expect(
          after[table]?.map((row) => JSON.parse(row)),
          table,
        ).toMatchObject(rows.map((row) => JSON.parse(row)));
      }

      const gamesIn = (table: string) => new Set(after[table]!.map((row) => JSON.parse(row).game));
      expect(['ratings', 'rating_history', 'level_records', 'code_records'].map(gamesIn)).toEqual(
        ['othello', 'othello', 'othello', 'mastermind'].map((game) => new Set([game])),
      );

      const ratedGames = new Set<number>();
      for (const row of before.matches!) {
        const match = (await matches.get(JSON.parse(row).id))!;
        const game = GAMES[match.game]!;
        const isOver = match.ending?.reason === 'rules';
        expect(game.turn(stateOf(game, match)) === null).toBe(isOver);
        if (match.ending !== null) continue;
        expect(await matches.save(match, resigned(match, match.movedAt))).not.toBeNull();
        const { history } = await records.of('othello', match.place.guildId, membersOf(match)[0]!);
        ratedGames.add(history.length);
      }
      // The live duel was rated on top of the one that was already finished.
      expect(ratedGames).toContain(2);
    });
  });
});
