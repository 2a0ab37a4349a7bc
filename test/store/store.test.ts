import { expect, test } from 'vitest';
import { slotFor } from '../../src/match/modes.js';
import { DAY, HOUR } from '../../src/core/time.js';
import { MOST_REPAIRS } from '../../src/store/boards.js';
import { DEFAULT_SETTINGS } from '../../src/store/settings.js';
import { onBothDatabases } from '../support/databases.js';
import { ANN, BOB, NOW, played, resigned, sampleMatch, serverOn, storeAt } from './samples.js';

const ALL = { count: 1, ids: [0] };
const idsOf = (matches: { id: string }[]) => matches.map(({ id }) => id).sort();

onBothDatabases((newDatabase) => {
  async function storeWith(...matches: ReturnType<typeof sampleMatch>[]) {
    const store = await storeAt(await newDatabase());
    for (const match of matches) expect(await store.matches.insert(match)).toBe(true);
    return store;
  }

  test('a match comes back exactly as it was saved, and text stays text', async () => {
    const match = sampleMatch("'); drop table matches; -- é🙂");
    const { matches } = await storeWith(match);
    expect(await matches.get(match.id)).toEqual(match);
    const saved = await matches.save(match, played(match, 'd3'));
    expect(await matches.inSlot('othello', match.place.channelId)).toEqual(saved);
    expect(await matches.inSlot('mastermind', match.place.channelId)).toBeNull();
    expect(await matches.get('missing')).toBeNull();
  });

  test('of saves that race from one revision, exactly one is kept', async () => {
    const match = sampleMatch('a');
    const { matches } = await storeWith(match);
    const saves = await Promise.all(
      ['d3', 'c4', 'f5', 'e6'].map((square) => matches.save(match, played(match, square))),
    );
    expect(saves.filter((saved) => saved !== null)).toEqual([await matches.get('a')]);
  });

  test('of matches that race for a channel one gets it, and its end frees it', async () => {
    const { matches } = await storeWith();
    const rivals = ['a', 'b', 'c', 'd'].map((id) => sampleMatch(id, { channelId: '1' }));
    const won = await Promise.all(rivals.map((match) => matches.insert(match)));
    expect(won.filter(Boolean)).toHaveLength(1);

    const first = rivals[won.indexOf(true)]!;
    await matches.save(first, resigned(first));
    const second = sampleMatch('e', { channelId: '1' });
    expect(await matches.insert(second)).toBe(true);
    expect(await matches.lastFinished('othello', '1')).toMatchObject({ id: first.id });
    await matches.save(second, resigned(second, NOW + 1));
    expect(await matches.lastFinished('othello', '1')).toMatchObject({ id: 'e' });
    expect(await matches.inSlot('othello', '1')).toBeNull();
  });

  test('a member has each daily puzzle once, even after it ends', async () => {
    const daily = sampleMatch('a', { mode: { kind: 'daily', day: 7 } });
    const { matches } = await storeWith(
      daily,
      sampleMatch('b', { mode: { kind: 'daily', day: 8 } }),
      sampleMatch('c'),
    );
    await matches.save(daily, resigned(daily));
    expect(await matches.insert(sampleMatch('d', { mode: { kind: 'daily', day: 7 } }))).toBe(false);
    expect(
      await matches.inSlot('othello', slotFor({ kind: 'daily', day: 7 }, '', ANN)!),
    ).toMatchObject({ id: 'a' });
    expect(
      await matches.inSlot('othello', slotFor({ kind: 'daily', day: 7 }, '', BOB)!),
    ).toBeNull();
    expect(idsOf(await matches.liveInGuild(serverOn(0)))).toEqual(['c']);
  });

  test('each match is swept by one shard, and those outside servers by shard 0', async () => {
    const { sweeps } = await storeWith(
      ...[0, 1, 2].map((shard) => sampleMatch(`on-${shard}`, { guildId: serverOn(shard) })),
      sampleMatch('dm', { guildId: null }),
      sampleMatch('user-install', { guildId: serverOn(1), hasBot: false }),
    );
    const overdue = async (ids: number[], at = NOW + DAY) =>
      idsOf(await sweeps.overdue({ count: 3, ids }, at));
    expect(await overdue([0])).toEqual(['dm', 'on-0', 'user-install']);
    expect(await overdue([1, 2])).toEqual(['on-1', 'on-2']);
    expect(await overdue([0, 1, 2], NOW + DAY - 1)).toEqual([]);
    expect(await sweeps.countLive({ count: 3, ids: [0] })).toBe(3);
  });

  test('downtime is given back once, to the shard that was down', async () => {
    const { sweeps, matches } = await storeWith(
      sampleMatch('up', { guildId: serverOn(0) }),
      sampleMatch('down', { guildId: serverOn(1) }),
    );
    await sweeps.beat({ count: 2, ids: [0, 1] }, NOW);
    await sweeps.creditDowntime({ count: 2, ids: [1] }, NOW + 30 * DAY);
    await sweeps.creditDowntime({ count: 2, ids: [1] }, NOW + 30 * DAY + HOUR);
    expect((await matches.get('up'))?.deadline).toBe(NOW + DAY);
    expect((await matches.get('down'))?.deadline).toBe(NOW + 31 * DAY + HOUR);
  });

  const shards = (count: number, ...ids: number[]) => ({ count, ids });
  async function threeServers() {
    const ids = ['0', '1', '2'];
    const store = await storeWith(...ids.map((id) => sampleMatch(id, { guildId: serverOn(+id) })));
    const gained = () =>
      Promise.all(ids.map(async (id) => (await store.matches.get(id))!.deadline! - NOW - DAY));
    return { ...store, gained };
  }

  test('downtime is right when a new shard starts long after the first', async () => {
    const { sweeps, gained } = await threeServers();
    await sweeps.beat(shards(1, 0), NOW + HOUR);
    await sweeps.creditDowntime(shards(2, 0), NOW + 2 * HOUR);
    await sweeps.beat(shards(2, 0), NOW + 3 * DAY);
    await sweeps.creditDowntime(shards(2, 1), NOW + 3 * DAY + HOUR);
    expect(await gained()).toEqual([HOUR, 3 * DAY, HOUR]);
  });

  test('downtime is right from two shards to one and back', async () => {
    const { sweeps, gained } = await threeServers();
    await sweeps.beat(shards(2, 1), NOW + HOUR);
    await sweeps.beat(shards(2, 0), NOW + 2 * HOUR);
    await sweeps.creditDowntime(shards(1, 0), NOW + 3 * HOUR);
    expect(await gained()).toEqual([HOUR, 2 * HOUR, HOUR]);
    await sweeps.beat(shards(1, 0), NOW + 30 * DAY);
    await sweeps.creditDowntime(shards(2, 0, 1), NOW + 30 * DAY + HOUR);
    expect(await gained()).toEqual([2 * HOUR, 3 * HOUR, 2 * HOUR]);
  });

  test('a move made before the downtime is given back gets only what followed it', async () => {
    const match = sampleMatch('a');
    const { sweeps, matches } = await storeWith(match);
    await sweeps.beat(ALL, NOW);
    const movedAt = NOW + 30 * DAY;
    await matches.save(match, { ...match, movedAt, deadline: movedAt + DAY });
    await sweeps.creditDowntime(ALL, movedAt + HOUR);
    expect((await matches.get('a'))?.deadline).toBe(movedAt + HOUR + DAY);
  });

  test('the sweeper is told of owed moves and of lagging boards, but not for ever', async () => {
    const [owed, lagging, shown] = [sampleMatch('owed'), sampleMatch('lagging'), sampleMatch('ok')];
    const { sweeps, matches, boards } = await storeWith(owed, lagging, shown);
    await matches.save(owed, played(owed, 'd3'));
    const row = { messageId: '11', otherMessages: ['10', '/nonce'], shownVersion: shown.version };
    await boards.record('lagging', { ...row, status: 'done', version: lagging.version - 1 });
    await boards.record('ok', { ...row, status: 'done', version: shown.version });

    expect(idsOf(await sweeps.computerToMove(ALL))).toEqual(['owed']);
    expect(await boards.get('ok')).toEqual(row);
    for (let tries = 0; tries < MOST_REPAIRS; tries += 1) {
      expect(idsOf(await sweeps.unshown(ALL))).toEqual(['lagging']);
      await sweeps.spendRepair('lagging');
    }
    await boards.record('lagging', { ...row, status: 'behind', version: lagging.version });
    expect(await sweeps.unshown(ALL)).toEqual([]);
    await boards.record('ok', { ...row, status: 'moving', version: shown.version });
    expect(idsOf(await sweeps.unshown(ALL))).toEqual(['ok']);
  });

  test('settings and preferences changed at the same moment are all kept', async () => {
    const { settings, preferences } = await storeWith();
    await Promise.all([
      settings.change('1', { animation: 'off' }),
      settings.change('1', { threads: true }),
      preferences.change(ANN, 'turnPings', true),
      preferences.change(ANN, 'textBoards', true),
    ]);
    expect(await settings.change('1', {})).toMatchObject({ animation: 'off', threads: true });
    expect(await preferences.getAll([BOB, ANN])).toMatchObject([
      { turnPings: false, textBoards: false },
      { turnPings: true, textBoards: true },
    ]);
    await settings.erase('1');
    expect(await settings.get('1')).toEqual(DEFAULT_SETTINGS);
  });
});
