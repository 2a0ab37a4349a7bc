import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/core/time.js';
import { dialectOf, migrate, openDatabase } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import { beside } from '../../src/store/history.js';
import { toRow } from '../../src/store/match-row.js';
import { onBothDatabases } from '../support/databases.js';
import { ANN, BOB, NOW, resigned, sampleMatch, serverOn, storeAt } from './samples.js';

const slow = (id: string, shard = 0) =>
  sampleMatch(id, { guildId: serverOn(shard), timeLimit: { kind: 'clock', ms: HOUR } });
const idsOf = (matches: readonly { id: string }[]) => matches.map(({ id }) => id);

onBothDatabases((newDatabase) => {
  test('history pages both ways through games that ended at the same moment', async () => {
    const { matches, history } = await storeAt(await newDatabase());
    for (const id of ['a', 'b', 'c', 'd']) {
      await matches.insert(sampleMatch(id));
      await matches.save(sampleMatch(id), resigned(sampleMatch(id)));
    }
    const scope = { memberId: ANN, channelIds: null, today: 0, game: 'othello' };
    const first = await history.list(scope, null, 2);
    const second = await history.list(scope, beside(first[1]!, 'older'), 2);
    const back = await history.list(scope, beside(second[1]!, 'newer'), 2);
    const some = await history.list({ ...scope, channelIds: ['channel-a', 'channel-c'] }, null, 9);
    expect([first, second, back, some].map((it) => idsOf(it).join(''))).toEqual([
      'dc',
      'ba',
      'bc',
      'ca',
    ]);
  });

  test('a reminder is due on one shard, until it is done', async () => {
    const { matches, reminders } = await storeAt(await newDatabase());
    for (const match of [slow('zero', 0), slow('one', 1)]) await matches.insert(match);
    const due = async (shard: number) =>
      idsOf(await reminders.due({ count: 2, ids: [shard] }, NOW + 50 * MINUTE));
    expect([await due(0), await due(1)]).toEqual([['zero'], ['one']]);
    await reminders.done(slow('zero'));
    expect([await due(0), await due(1)]).toEqual([[], ['one']]);
  });

  test('an upgrade keeps pings off, and reminds the slow games that were running', async () => {
    const url = await newDatabase();
    await closingAfter(dialectOf(url).write(url), async (db) => {
      await migrate(db, '006-uptime');
      await sql`insert into preferences values (${ANN}, 0, 1), (${BOB}, 1, 0)`.execute(db);
      for (const match of [
        slow('slow'),
        { ...slow('locked'), locked: true },
        sampleMatch('idle'),
      ]) {
        const { reminder_lead: _lead, reminded_version: _version, ...row } = toRow(match);
        const { waits_for_us: _waits, erase_at: _erase, ...kept } = row;
        const record = row.record.replace('"mode":{"kind":"channel"}', '"day":null');
        const released = { ...kept, record, strays: '', shown_version: 0, repairs_left: 0 };
        await db
          .insertInto('matches')
          .values(released as never)
          .execute();
      }
    });
    const { preferences, reminders } = await storeAt(url);
    expect(await preferences.getAll([ANN, BOB, 'new'])).toEqual([
      { turnPings: false, slowPings: false, textBoards: true },
      { turnPings: true, slowPings: true, textBoards: false },
      { turnPings: false, slowPings: true, textBoards: false },
    ]);
    const due = async (ms: number) => idsOf(await reminders.due({ count: 1, ids: [0] }, NOW + ms));
    expect([await due(44 * MINUTE), await due(45 * MINUTE)]).toEqual([[], ['slow']]);
  });

  test('equal records share a rank, across pages too', async () => {
    const url = await newDatabase();
    await closingAfter(await openDatabase(url), async (db) => {
      for (const [place, rating] of [1700, 1600.4, 1600, 1600, 1599.6, 1599.4].entries()) {
        const who = { member_id: `m${place}`, guild_id: '1', game: 'any' };
        const rated = { rating, deviation: 50, volatility: 0.06, rated_at: 0 };
        await db
          .insertInto('ratings')
          .values({ ...who, ...rated, wins: 1, draws: 0, losses: 0 })
          .execute();
        const codes = { played: 9, solved: 9, moves: 2000 - Math.round(rating), spread: '[]' };
        await db
          .insertInto('solve_records')
          .values({
            ...who,
            ...codes,
            streak: 0,
            best_streak: 0,
            shared_played: 0,
            shared_solved: 0,
          })
          .execute();
      }
    });
    const { records } = await storeAt(url);
    const ranks = [1, 2, 2, 2, 2, 6];
    for (const offset of ranks.keys()) {
      const listing = { game: 'any', guildId: '1', since: null, offset, limit: 10 };
      const par = { moves: 6, games: 5, failure: 11 };
      for (const { rows } of [
        await records.topRatings(listing),
        await records.topSolvers(listing, par),
      ]) {
        expect(rows.map(({ rank }) => rank)).toEqual(ranks.slice(offset));
      }
      expect((await records.of('any', '1', `m${offset}`)).rating?.rank).toBe(ranks[offset]);
    }
  });
}, 'blank');
