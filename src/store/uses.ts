// When each member last used each of their boards in a channel, which says what is in front of them.

import type { Use } from '../match/in-front.js';
import { isForHistory, type Match } from '../match/match.js';
import { fromRow } from './match-row.js';
import { precompile } from './precompile.js';
import type { Database, Tables } from './schema.js';

type UseRow = Tables['uses'];

const touching = precompile((db, { used_at, ...key }: UseRow) =>
  db
    .updateTable('uses')
    .set({ used_at })
    .where((row) => row.and(key)),
);

const listing = precompile((db, where: { game: string; member: string; channel: string }) =>
  db
    .selectFrom('uses')
    .innerJoin('matches', 'id', 'match_id')
    .selectAll('matches')
    .select('used_at')
    .where('member_id', '=', where.member)
    .where('uses.channel_id', '=', where.channel)
    .where('game', '=', where.game)
    .orderBy('used_at', 'desc'),
);

export async function usedBy(
  db: Database,
  game: string,
  member: string,
  channel: string,
): Promise<Use[]> {
  const { rows } = await listing(db, { game, member, channel });
  return rows.map((row) => ({ match: fromRow(row), usedAt: row.used_at }));
}

export async function use(
  db: Database,
  match: Match,
  memberId: string,
  channelId: string,
  at: number,
): Promise<void> {
  const here = { member_id: memberId, channel_id: channelId };
  const row = { ...here, match_id: match.id, used_at: at };
  if ((await touching(db, row)).numAffectedRows) return;

  // A new board hides those that have ended, but only a game takes a finished game's place.
  await db
    .deleteFrom('uses')
    .where((it) => it.and(here))
    .where((it) =>
      it.exists(
        it
          .selectFrom('matches')
          .select('id')
          .whereRef('id', '=', 'uses.match_id')
          .where('game', '=', match.game)
          .where('deadline', 'is', null)
          .$if(!isForHistory(match), (query) => query.where('erase_at', 'is not', null)),
      ),
    )
    .execute();
  await db
    .insertInto('uses')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
