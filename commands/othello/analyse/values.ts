// A position is shown at once. Its values follow in a save that leaves the version as it is.

import { fail, ok } from '../../../src/core/result.js';
import { defineCache } from '../../../src/discord/interactions/caches.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Outlook } from '../../../src/games/othello/engine/advice.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { packPosition } from '../../../src/games/othello/reviewed-game.js';
import { playLine, type Position } from '../../../src/games/othello/rules.js';
import { stateOf, type Match } from '../../../src/match/match.js';
import { isAnalysis } from '../../../src/match/modes.js';
import { withinQuota } from '../../shared/workers.js';
import { fairValues } from '../coach/fair-play.js';

/** What a position costs of a member's quota of the workers. */
const SEARCH_MS = 300;

const OUTLOOKS = defineCache<Outlook>(2000);
/** By board, the last in its queue of searches. */
const SEARCHES = defineCache<Promise<unknown>>(2000);

type Values = Readonly<{ outlook: Outlook; isAssisted: boolean }>;

export function valuesOn({ mode, version }: Match): Values | null {
  const values = mode.kind === 'analysis' ? mode.values : undefined;
  return values?.version === version ? (values.found as Values) : null;
}

/** Null if the member's share or fair play has refused them. */
async function findValues(
  interaction: Repliable,
  context: Context,
  position: Position,
): Promise<Values | null> {
  const known = context.cacheOf(OUTLOOKS);
  const outlook =
    known.get(packPosition(position)) ??
    (await withinQuota(interaction, context, SEARCH_MS, () =>
      context.pool.run('othelloOutlook', { position }, { lane: 'analysis' }),
    ));
  if (outlook === null) return null;
  known.set(packPosition(position), outlook);
  // The best line is advice for every position that it passes through.
  const ahead = playLine(position, outlook.line.slice(0, -1)).map(({ after }) => after);
  const fair = await fairValues(interaction, context, {
    positions: [position, ...ahead],
    find: () => Promise.resolve(outlook),
  });
  return fair && { outlook, isAssisted: fair.isAssisted };
}

/** A board searches for one position at a time, and not for those that a quick walk has left. */
export async function addValues(
  interaction: Repliable,
  context: Context,
  shown: Match<OthelloSetup>,
): Promise<void> {
  if (!isAnalysis(shown) || shown.ending !== null) return;
  const { matches, presenter, cacheOf } = context;
  const { id, version } = shown;
  const { position } = stateOf(othello, shown);
  if (position.turn === null) return;

  async function search(): Promise<void> {
    const match = await matches.get(id);
    if (match?.version !== version || valuesOn(match) !== null) return;
    const found = await findValues(interaction, context, position);
    if (found === null) return;
    const valued = await matches.change(match, (it) =>
      it.version === version
        ? ok({ ...it, mode: { ...it.mode, values: { version, found } } })
        : fail('stale'),
    );
    if (valued.ok) presenter.follow(valued.value, 'still');
  }
  const own = (cacheOf(SEARCHES).get(id) ?? Promise.resolve()).then(search, search);
  cacheOf(SEARCHES).set(id, own);
  await own;
}
