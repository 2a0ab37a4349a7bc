import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { PAR } from '../../commands/mastermind/records.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { dialectOf, migrate } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import { toRow } from '../../src/store/match-row.js';
import { onBothDatabases } from '../support/databases.js';
import { ANN, BOB, NOW, sampleMatch, serverOn, storeAt } from './samples.js';

const HERE = serverOn(0);

function finished(id: string, guessers: (string | null)[], winner: 0 | 1, assisted = false) {
  return toRow({
    ...sampleMatch(id, { channelId: id }),
    game: 'mastermind',
    setup: { variant: CLASSIC, secret: 'rbww' },
    seats: [{ kind: 'anyone' }, { kind: 'computer' }],
    moves: guessers.map((by) => ({ text: 'rrgg', seat: 0, by })),
    assisted,
    ending: { reason: 'rules', winner, at: NOW },
  });
}

onBothDatabases((newDatabase) => {
  test('an upgrade keeps every game, and counts the shared ones apart', async () => {
    const url = await newDatabase();
    await closingAfter(dialectOf(url).write(url), async (db) => {
      await migrate(db, '011-modes');
      const games = [
        finished('alone', [ANN, ANN, ANN], 0),
        finished('shared', [BOB, ANN], 0),
        finished('lost-with-a-former-player', [ANN, null], 1),
        finished('assisted', [ANN, BOB], 0, true),
      ];
      await db.insertInto('matches').values(games).execute();
      await sql`insert into code_records values (${ANN}, ${HERE}, 3, 2, 5, 0, 2, '[0,1,1]', 'mastermind'),
        (${BOB}, ${HERE}, 1, 1, 2, 1, 1, '[0,1]', 'mastermind')`.execute(db);
    });

    const { records } = await storeAt(url);
    const solvesOf = async (id: string) => (await records.of('mastermind', HERE, id)).solves;
    expect([await solvesOf(ANN), await solvesOf(BOB)]).toMatchObject([
      {
        played: 1,
        solved: 1,
        moves: 3,
        spread: [0, 0, 1],
        shared_played: 2,
        shared_solved: 1,
        best_streak: 2,
      },
      {
        played: 0,
        solved: 0,
        moves: 0,
        spread: [0, 0],
        shared_played: 1,
        shared_solved: 1,
        streak: 1,
      },
    ]);
    for (const since of [null, NOW]) {
      const listing = { game: 'mastermind', guildId: HERE, since, offset: 0, limit: 10 };
      expect(await records.topSolvers(listing, PAR)).toMatchObject({
        total: 1,
        rows: [{ member_id: ANN, score: 550 }],
      });
    }
  });
}, 'blank');
