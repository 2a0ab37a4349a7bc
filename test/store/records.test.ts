import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PAR } from '../../commands/mastermind/records.js';
import { unwrap } from '../../src/core/result.js';
import { DAY } from '../../src/core/time.js';
import { mastermind } from '../../src/games/mastermind/game.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { othello } from '../../src/games/othello/game.js';
import { accept, create, end, move } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { openDatabase } from '../../src/store/database.js';
import { closingAfter } from '../../src/store/dialect.js';
import type { Store } from '../../src/store/store.js';
import { movesOf } from '../support/boards.js';
import { newSqlite, onBothDatabases } from '../support/databases.js';
import { TWENTY_MOVES } from '../support/play.js';
import {
  ANN,
  BOB,
  contentsOf,
  NOW,
  played,
  resigned,
  sampleMatch,
  serverOn,
  storeAt,
} from './samples.js';

const [HERE, THERE] = [serverOn(0), serverOn(1)];
const ALL = { count: 1, ids: [0] };
const TOP = { game: 'othello', guildId: HERE, since: null, offset: 0, limit: 10 };

async function finish({ matches }: Store, begun: Match, ended: Match) {
  expect(await matches.insert(begun)).toBe(true);
  return (await matches.save(begun, ended))!.ending!;
}

/** White wins, after this many moves. */
function duel(
  store: Store,
  id: string,
  [black, white] = [ANN, BOB],
  guildId = HERE,
  { moves = 20, at = NOW } = {},
) {
  const seats = [
    { kind: 'member', id: black },
    { kind: 'member', id: white },
  ] as const;
  const offer = sampleMatch(id, { seats, hostId: black, guildId });
  const begun = unwrap(accept(othello, offer, white, NOW));
  const moved = movesOf(TWENTY_MOVES)
    .slice(0, moves)
    .reduce((it, text) => played(it, text, it.turn === 0 ? black : white), begun);
  return finish(store, begun, unwrap(end(moved, { reason: 'rules', winner: 1 }, at)));
}

function loseToComputer(store: Store, id: string) {
  const begun = sampleMatch(id);
  const answered = unwrap(move(othello, played(begun, 'd3'), { text: 'c3', by: null }, NOW));
  return finish(store, begun, resigned(answered));
}

function crack(store: Store, by: string, guesses: string[], day: number) {
  const id = `code-${by}-${day}`;
  const { place, timeLimit } = sampleMatch(id, { channelId: `channel-${day}` });
  const setup = { variant: CLASSIC, secret: guesses.at(-1)! };
  const seats = [{ kind: 'member', id: by }, { kind: 'computer' }] as const;
  const terms = { setup, seats, hostId: by, timeLimit, mode: { kind: 'daily', day } as const };
  const begun = create(mastermind, { id, place, terms }, NOW);
  const play = (it: typeof begun, text: string) => unwrap(move(mastermind, it, { text, by }, NOW));
  return finish(store, begun, guesses.reduce(play, begun));
}

async function playEverything(store: Store) {
  await store.guilds.joined([HERE, THERE]);
  await store.settings.change(HERE, { threads: true });
  await store.preferences.change(ANN, 'turnPings', true);
  await duel(store, 'here');
  await duel(store, 'there', [ANN, BOB], THERE);
  await duel(store, 'early', [ANN, BOB], HERE, { moves: 2 });
  await loseToComputer(store, 'computer');
  await crack(store, ANN, ['rbww'], 1);
  await store.matches.insert(sampleMatch('running'));
}

/** A server with this many rows of ratings, and as many of their history and of daily results. */
async function crowdedServer(url: string, count: number) {
  await closingAfter(await openDatabase(url), async (db) => {
    const each = Array.from({ length: count }, (_, n) => ({ member_id: `${n}`, guild_id: HERE }));
    const rated = { game: 'othello', rating: 1500, rated_at: NOW };
    const rest = { ...rated, wins: 1, draws: 0, losses: 0, deviation: 90, volatility: 0.06 };
    const withAll = <Row>(row: Row) => each.map((who) => ({ ...who, ...row }));
    await db.insertInto('ratings').values(withAll(rest)).execute();
    const history = withAll({ ...rated, match_id: 'old', ordinal: 1 });
    await db.insertInto('rating_history').values(history).execute();
    const days = withAll({ game: 'othello', day: 1, solved: 1 as const, moves: 9 });
    await db.insertInto('daily_results').values(days).execute();
  });
  return storeAt(url);
}

const everythingIn = async (url: string) => JSON.stringify(await contentsOf(url));

onBothDatabases((newDatabase) => {
  test('duels that end at once are each rated from the rating before', async () => {
    const store = await storeAt(await newDatabase());
    const endings = await Promise.all(
      ['a', 'b', 'c', 'd'].map((id, n) => duel(store, id, n === 0 ? [BOB, ANN] : [ANN, BOB])),
    );
    const befores = endings.flatMap(({ ratings }) => ratings!.map((it) => it!.before));
    expect(befores.filter((rating) => rating === 1500)).toHaveLength(2);

    const { rating, history } = await store.records.of('othello', HERE, BOB);
    expect(rating).toMatchObject({ wins: 3, draws: 0, losses: 1 });
    expect(history).toHaveLength(4);
    expect(history.at(-1)).toEqual({ at: NOW, rating: rating!.rating });
    const { rows, total } = await store.records.topRatings(TOP);
    expect(total).toBe(2);
    expect(rows[rating!.rank - 1]!.member_id).toBe(BOB);
  });

  test('an early result is rated for both or neither: once a week, if the loser is established', async () => {
    const url = await newDatabase();
    const store = await crowdedServer(url, 2);
    const early = (id: string, pair: [string, string], days: number) =>
      duel(store, id, pair, HERE, { moves: 19, at: NOW + days * DAY });

    expect(await early('new', [ANN, '0'], 0)).toMatchObject({ unrated: 'provisional' });
    expect((await store.records.topRatings(TOP)).total).toBe(2);
    const { ratings } = await early('first', ['0', '1'], 0);
    expect(ratings!.map((it) => Math.sign(it!.after - it!.before))).toEqual([-1, 1]);
    expect(await early('return', ['1', '0'], 6)).toMatchObject({ unrated: 'repeated' });
    expect((await early('other', ['1', BOB], 6)).ratings).toBeDefined();
    expect((await early('later', ['1', '0'], 13)).ratings).toBeDefined();
    expect((await store.records.of('othello', HERE, '0')).rating).toMatchObject({
      wins: 2,
      losses: 1,
    });

    await store.sweeps.eraseSpent(ALL, NOW + 13 * DAY);
    expect((await contentsOf(url)).early_results).toHaveLength(1);
  });

  test('levels, codes and daily results add up', async () => {
    const store = await storeAt(await newDatabase());
    await Promise.all(['a', 'b'].map((id) => loseToComputer(store, id)));
    await crack(store, ANN, ['rrgg', 'rbww'], 1);
    await crack(store, BOB, ['yyyy'], 2);
    expect((await crack(store, ANN, ['rrgg', 'ddgg', 'yyyy'], 2)).streak).toBe(2);

    expect(await store.records.of('othello', HERE, ANN)).toMatchObject({
      levels: [{ level: 'beginner', wins: 0, losses: 2 }],
      solves: null,
    });
    expect(await store.records.of('mastermind', HERE, ANN)).toMatchObject({
      levels: [],
      solves: { played: 2, solved: 2, moves: 5, best_streak: 2, spread: [0, 1, 1] },
    });
    const top = async (since: number | null) =>
      (await store.records.topSolvers({ ...TOP, game: 'mastermind', since }, PAR)).rows;
    // Two good games outrank one that was luckier: 35 guesses in 7 games, and 31 in 6.
    expect(await top(null)).toMatchObject([
      { member_id: ANN, score: 500, played: 2 },
      { member_id: BOB, score: 517, played: 1 },
    ]);
    expect([await top(NOW), await top(NOW + 1)]).toEqual([await top(null), []]);
    expect(await store.dailies.guildsThatPlayed(2)).toEqual([HERE]);
    expect(await store.dailies.resultsIn(HERE, 2)).toMatchObject([
      { memberId: BOB, solved: true, moves: 1 },
      { memberId: ANN, solved: true, moves: 3 },
    ]);
  });

  test('of those who race for a day’s puzzle or its post, one wins', async () => {
    const { dailies, guilds } = await storeAt(await newDatabase());
    const puzzles = await Promise.all([1, 2, 3].map((n) => dailies.puzzle('othello', 1, () => n)));
    expect(new Set(puzzles).size).toBe(1);

    await guilds.joined([HERE]);
    const claims = await Promise.all([1, 2, 3].map(() => guilds.claimPost(HERE, 'day', 9)));
    expect(claims.filter(Boolean)).toHaveLength(1);
    await guilds.releasePost(HERE, 'day', 9);
    expect(await guilds.claimPost(HERE, 'day', 9)).toBe(true);
  });

  test('a forgotten member is in no table, and a game goes with its last player', async () => {
    const url = await newDatabase();
    const store = await storeAt(url);
    await playEverything(store);
    const before = await store.records.of('othello', HERE, BOB);

    await store.forget(ANN, NOW, 'key');
    expect(await everythingIn(url)).not.toContain(ANN);
    expect(await store.records.of('othello', HERE, BOB)).toEqual(before);
    expect((await contentsOf(url)).matches).toHaveLength(3);
    await store.forget(BOB, NOW, 'key');
    expect((await contentsOf(url)).matches).toEqual([]);
  });

  test('a server that was removed is erased from every table, and no other is', async () => {
    const url = await newDatabase();
    const store = await storeAt(url);
    const { guilds, records, dailies } = store;
    await playEverything(store);
    await guilds.removed(HERE, NOW);
    expect(await guilds.present(ALL)).toEqual([THERE]);
    expect(await guilds.removedBefore(ALL, NOW - DAY)).toEqual([]);
    expect(await guilds.removedBefore(ALL, NOW)).toEqual([HERE]);

    await guilds.erase(HERE);
    expect(await everythingIn(url)).not.toContain(HERE);
    expect((await records.topRatings({ ...TOP, guildId: THERE })).total).toBe(2);
    expect(await dailies.resultsOf('mastermind', ANN)).toEqual([{ day: 1, solved: true }]);
  });

  test('a large server is erased whole', async () => {
    const url = await newDatabase();
    await (await crowdedServer(url, 1100)).guilds.erase(HERE);
    expect(await everythingIn(url)).not.toContain(HERE);
  });
});

test('a large server is erased a part at a time, with other queries answered between', async () => {
  const { guilds, records, dailies } = await crowdedServer(newSqlite(), 1100);
  const seen = { ratings: new Set<number>(), days: new Set<number>() };
  const erasing = guilds.erase(HERE).then(() => true);
  while (!(await Promise.race([erasing, nextTurn(false)]))) {
    seen.ratings.add((await records.topRatings(TOP)).total);
    seen.days.add((await dailies.resultsIn(HERE, 1)).length);
  }
  for (const counts of Object.values(seen)) {
    expect([...counts].filter((count) => count > 0 && count < 1100)).not.toEqual([]);
  }
});
