import { readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { SEATS, type Game } from '../../src/core/game.js';
import { packageFile, VERSION } from '../../src/core/package.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { othello } from '../../src/games/othello/game.js';
import { isBetweenMembers, membersOf, stateOf } from '../../src/match/match.js';
import { dailyDayOf, isExercise, isPrivate } from '../../src/match/modes.js';
import { copyDatabase } from '../../src/store/copy.js';
import { movesOf } from '../support/boards.js';
import { newSqlite, onBothDatabases } from '../support/databases.js';
import { TWENTY_MOVES } from '../support/play.js';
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

/** A row with its board's columns, and its record as a value. */
function withBoard(row: { id?: string; record?: string }, boards: string[]) {
  const board = boards.map((it) => JSON.parse(it)).find(({ id }) => id === row.id);
  return { ...board, ...row, ...(row.record && { record: JSON.parse(row.record) }) };
}

/** All of a released row but what a match's mode has taken the place of. */
function lastingPartOf(table: string, row: Record<string, string>) {
  if (table === 'match_members') return { member_id: row.member_id, match_id: row.match_id };
  if (table === 'code_records') {
    const { cracked, guesses, ...rest } = row;
    return { ...rest, solved: cracked, moves: guesses };
  }
  if (row.record === undefined) return row;
  const record = JSON.parse(row.record);
  if (table === 'groups' || record.mode) return { ...row, record };
  const { day, purpose, isCustom: _custom, group, used: _used, timeLimit, ...rest } = record;
  const { exercise: { answers, ...exercise } = {}, ...setup } = record.setup;
  const inGroup = group && { kind: purpose ? 'heat' : 'fixture', group: group.id };
  const mode = day ? { kind: 'daily', day } : (inGroup ?? { kind: 'channel', ...exercise });
  const { slot, deadline, ...columns } = row;
  return {
    ...columns,
    ...(!purpose && { slot }),
    ...(!day && { deadline }),
    record: {
      ...rest,
      mode,
      setup: { ...setup, ...(answers && { answers }) },
      ...(!day && { timeLimit }),
    },
  };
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
        .filter((match) => match.ending !== null && !isExercise(match))
        .sort((a, b) => b.ending!.at - a.ending!.at);
      const daily = finished.find(({ mode }) => mode.kind === 'daily')!;
      const day = dailyDayOf(daily)!;

      for (const memberId of new Set(finished.flatMap(membersOf))) {
        const theirs = finished.filter((match) => membersOf(match).includes(memberId));
        const inPublic = theirs.filter((match) => !isPrivate(match));
        const list = (channelIds: string[] | null, today: number) =>
          history.list({ memberId, channelIds, today }, null, 99);
        expect(await list(null, day + 1)).toEqual(theirs);
        expect(await list(null, day)).toEqual(inPublic);
        expect(await list([daily.place.channelId], day + 1)).toEqual(inPublic);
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
        const kept = after[table === 'code_records' ? 'solve_records' : table]?.map((row) =>
          withBoard(JSON.parse(row), after.boards!),
        );
        expect(kept, table).toMatchObject(rows.map((row) => lastingPartOf(table, JSON.parse(row))));
      }

      const gamesIn = (table: string) => new Set(after[table]!.map((row) => JSON.parse(row).game));
      expect(['ratings', 'rating_history', 'level_records', 'solve_records'].map(gamesIn)).toEqual(
        ['othello', 'othello', 'othello', 'mastermind'].map((game) => new Set([game])),
      );

      const ratedGames = new Set<number>();
      for (const row of before.matches!) {
        const match = (await matches.get(JSON.parse(row).id))!;
        const game = GAMES[match.game]!;
        const isOver = match.ending?.reason === 'rules';
        expect(game.turn(stateOf(game, match)) === null).toBe(isOver);
        if (match.ending !== null) continue;
        // An early end would not be rated.
        const moves = movesOf(TWENTY_MOVES).map((text, n) => ({
          text,
          seat: SEATS[n % 2]!,
          by: null,
        }));
        const longer = isBetweenMembers(match) ? { ...match, moves } : match;
        expect(await matches.save(match, resigned(longer, match.movedAt))).not.toBeNull();
        const { history } = await records.of('othello', match.place.guildId, membersOf(match)[0]!);
        ratedGames.add(history.length);
      }
      // The live duel was rated on top of the one that was already finished.
      expect(ratedGames).toContain(2);
    });
  }, 'blank');
});
