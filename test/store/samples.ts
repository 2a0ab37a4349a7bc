import { onTestFinished } from 'vitest';
import { GAMES } from '../../commands/index.js';
import { unwrap } from '../../src/core/result.js';
import { DAY } from '../../src/core/time.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { create, end, move } from '../../src/match/lifecycle.js';
import type { Match, Place, Terms } from '../../src/match/match.js';
import { countRows, withSource } from '../../src/store/copy.js';
import { openStore } from '../../src/store/store.js';

export const NOW = Date.UTC(2030, 0, 1);
export const ANN = '9007199254740993001';
export const BOB = '9007199254740993002';

/** A server on this shard, whatever the count, with an id that no double could hold. */
export const serverOn = (shard: number) => String(((720n * 2n ** 30n + BigInt(shard)) << 22n) + 1n);

type Sample = Partial<Place & Terms<OthelloSetup>>;

/** Ann to move against the computer, in a channel of its own. */
export function sampleMatch(id: string, sample: Sample = {}) {
  const { guildId = serverOn(0), channelId = `channel-${id}`, hasBot = true, ...rest } = sample;
  const terms: Terms<OthelloSetup> = {
    setup: { opening: [] },
    seats: [
      { kind: 'member', id: ANN },
      { kind: 'computer', level: 'beginner' },
    ],
    hostId: ANN,
    timeLimit: { kind: 'idle', ms: DAY },
    mode: { kind: 'channel' } as const,
    ...rest,
  };
  return create(
    othello,
    { id, place: { guildId, channelId, locale: 'en-US', hasBot }, terms },
    NOW,
  );
}

export const played = (match: Match<OthelloSetup>, text: string, by = ANN) =>
  unwrap(move(othello, match, { text, by }, NOW));

export const resigned = (match: Match, at = NOW) =>
  unwrap(end(match, { reason: 'resigned', winner: 1 }, at));

/** A store that closes when the test ends. */
export async function storeAt(url: string) {
  const store = await openStore(url, GAMES);
  onTestFinished(() => store.close());
  return store;
}

/** Every row of every table, in an order that is the same for both kinds of database. */
export function contentsOf(url: string) {
  return withSource(url, async ({ db, dialect }) => {
    const contents: Record<string, string[]> = {};
    for (const table of (await countRows(db, dialect)).keys()) {
      const rows = await db
        .withTables<Record<string, object>>()
        .selectFrom(table)
        .selectAll()
        .execute();
      contents[table] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return contents;
  });
}
