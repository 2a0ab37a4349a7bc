import { setImmediate as nextTurn } from 'node:timers/promises';
import { SECOND } from '../../../src/core/time.js';
import { gameName, type Archive } from '../../../src/discord/entry.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { joinList, lines } from '../../../src/discord/messages/format.js';
import { audienceOf } from '../../../src/discord/messages/style.js';
import { say } from '../../../src/i18n/translate.js';
import { beside, type Cursor, type HistoryScope } from '../../../src/store/history.js';
import { onQuota } from '../../shared/workers.js';

/** Keeps the file well under the 10 MB that any server accepts. */
const MOST_GAMES = 10_000;
/** Live games get a turn after each batch. */
const BATCH = 25;
const COST_MS = 10 * SECOND;

/** Newest first. It stops just past the limit, which shows that there were more. */
async function collect(
  { store, t }: Context,
  scope: HistoryScope,
  archive: Archive,
): Promise<string[]> {
  const records: string[] = [];
  let cursor: Cursor | null = null;
  while (records.length <= MOST_GAMES) {
    const matches = await store.history.list(scope, cursor, BATCH);
    const last = matches.at(-1);
    if (last === undefined) break;
    records.push(...matches.filter((it) => it.moves.length > 0).map((it) => archive.format(t, it)));
    cursor = beside(last, 'older');
    await nextTurn();
  }
  return records;
}

/** Sends a file, oldest game first, for each kind of game that has a file format. */
export async function exportAll(
  interaction: Repliable,
  context: Context,
  scope: HistoryScope,
): Promise<void> {
  const { t, games } = context;
  if (!audienceOf(interaction).mayAttach) {
    return replyPrivately(interaction, t('history.export.no-attach'));
  }
  const kinds = games.flatMap(({ game: { name }, history }) =>
    history?.archive ? { name, game: gameName(t, games, name), archive: history.archive } : [],
  );
  const files = await onQuota(
    interaction,
    context,
    { costMs: COST_MS, visibility: 'private' },
    () =>
      Promise.all(
        kinds.map(async (kind) => ({
          ...kind,
          records: await collect(context, { ...scope, game: kind.name }, kind.archive),
        })),
      ),
  );
  if (files === null) return;

  const leftOut = games.filter(({ history }) => history?.archive === undefined);
  const filled = files.filter(({ records }) => records.length > 0);
  if (filled.length === 0) {
    const names = joinList(
      t,
      kinds.map(({ game }) => game),
    );
    return replyPrivately(interaction, t('history.export.none', { games: names }));
  }
  for (const { name, game, archive, records } of filled) {
    const kept = records.slice(0, MOST_GAMES).reverse();
    await replyPrivately(interaction, {
      content: lines(
        t('history.export.done', { game, count: kept.length }),
        records.length > MOST_GAMES && t('history.export.cut'),
        ...leftOut.map(
          (entry) => `-# ${t('history.export.left-out', { game: say(t, entry.title) })}`,
        ),
      ),
      file: { name: `${name}-games.${archive.extension}`, data: Buffer.from(kept.join('')) },
    });
  }
}
