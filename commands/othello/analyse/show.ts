// A tap shows its position at once, and the values in a second edit.

import type { MessageComponentInteraction } from 'discord.js';
import { defineCache } from '../../../src/discord/interactions/caches.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  defer,
  rewrite,
  rewritePlaced,
  sendPromised,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import type { Outlook } from '../../../src/games/othello/engine/advice.js';
import { packPosition } from '../../../src/games/othello/reviewed-game.js';
import { playLine } from '../../../src/games/othello/rules.js';
import { positionIn, type Variation } from '../../../src/games/othello/variation.js';
import { styleFor } from '../../shared/progress.js';
import { withinShare } from '../../shared/workers.js';
import { fairValues } from '../coach/fair-play.js';
import { playedOn } from './controls.js';
import { analysisMessage, type AnalysisBoard } from './message.js';

/** What a position costs of a member's share of the workers. */
const SEARCH_MS = 300;

const OUTLOOKS = defineCache<Outlook>(2000);
/** By message: the newest tap that has still to finish writing to it. */
const WRITING = defineCache<Promise<void>>(10_000);

/** The board with whatever values are known. Null if fair play has refused it. */
async function vetted(
  interaction: Repliable,
  context: Context,
  board: AnalysisBoard,
): Promise<AnalysisBoard | null> {
  const position = positionIn(board.variation);
  const outlook = context.cacheOf(OUTLOOKS).get(packPosition(position));
  // The best line is advice for every position that it passes through.
  const ahead = playLine(position, outlook?.line.slice(0, -1) ?? []).map(({ after }) => after);
  const fair = await fairValues(interaction, context, {
    positions: [position, ...ahead],
    find: () => Promise.resolve({ ...board, outlook }),
  });
  return fair && { ...fair.values, isAssisted: fair.isAssisted };
}

const lacksValues = ({ variation, outlook }: AnalysisBoard): boolean =>
  outlook === undefined && positionIn(variation).turn !== null;

/** The board with its values, or as it was if they are refused. */
async function searched(
  interaction: Repliable,
  context: Context,
  board: AnalysisBoard,
): Promise<AnalysisBoard> {
  if (!lacksValues(board)) return board;
  const position = positionIn(board.variation);
  const outlook = await withinShare(interaction, context, SEARCH_MS, () =>
    context.pool.run('othelloOutlook', { position }, { lane: 'analysis' }),
  );
  if (outlook === null) return board;
  context.cacheOf(OUTLOOKS).set(packPosition(position), outlook);
  return (await vetted(interaction, context, board)) ?? board;
}

interface Showing {
  readonly messageId: string;
  readonly board: AnalysisBoard;
  /** Resolves once the position is on the screen. */
  readonly shown: Promise<unknown>;
  readonly redraw: (board: AnalysisBoard) => Promise<unknown>;
}

/**
 * Adds the values, after whatever earlier taps still write, so that the newest is written last.
 * A tap that is overtaken stands down, so a quick walk costs few searches.
 */
async function finish(interaction: Repliable, context: Context, showing: Showing): Promise<void> {
  const { messageId, board, shown, redraw } = showing;
  const writing = context.cacheOf(WRITING);
  const earlier = writing.get(messageId);
  const isNewest = (): boolean => writing.get(messageId) === own;
  const own = Promise.all([shown, earlier?.catch(() => {})]).then(async () => {
    if (!isNewest() || !(earlier || lacksValues(board))) return;
    const valued = await searched(interaction, context, board);
    if (isNewest()) await redraw(valued);
  });
  writing.set(messageId, own);
  await own.finally(() => isNewest() && writing.delete(messageId));
}

/** A new private board, on a game's own moves. */
export async function openAnalysis(
  interaction: Repliable,
  context: Context,
  variation: Variation,
): Promise<void> {
  const board = await vetted(interaction, context, { variation, played: variation.moves });
  if (board === null) return;
  const style = await styleFor(interaction, context, 'private');
  await defer(interaction, 'private');
  const shown = sendPromised(interaction, analysisMessage(style, board), 'private');
  const placed = await shown;
  const redraw: Showing['redraw'] = (it) =>
    rewritePlaced(interaction, placed, analysisMessage(style, it));
  return finish(interaction, context, { messageId: placed.id, board, shown, redraw });
}

/** Takes the tapped board to another position. */
export async function moveAnalysis(
  tap: MessageComponentInteraction,
  context: Context,
  variation: Variation,
): Promise<void> {
  const board = await vetted(tap, context, { variation, played: playedOn(tap.message) });
  if (board === null) return;
  const style = await styleFor(tap, context, 'private');
  const redraw: Showing['redraw'] = (it) => rewrite(tap, analysisMessage(style, it));
  return finish(tap, context, { messageId: tap.message.id, board, shown: redraw(board), redraw });
}
