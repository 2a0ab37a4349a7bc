// Gets each racer their board. Only an interaction of their own can carry a private message.

import { MINUTE } from '../../../src/core/time.js';
import { defineCache } from '../../../src/discord/interactions/caches.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import type { MastermindSetup } from '../../../src/games/mastermind/game.js';
import { entrantOf, matchIdOf, type Entrant } from '../../../src/match/groups/group.js';
import type { Match } from '../../../src/match/match.js';
import { onGroupTap } from '../../shared/group/controls.js';
import { callUp } from '../../shared/show.js';
import { RACE, RACE_CONTROLS } from './message.js';
import type { Race } from './rules.js';

/** By channel and member. After a restart it is empty, and racers tap for their boards instead. */
const ENTRIES = defineCache<Repliable>(10_000, 15 * MINUTE);

/** Keeps the interaction by which a member entered, to answer it again at the start. */
export function noteEntry(interaction: Repliable, { cacheOf }: Context): void {
  cacheOf(ENTRIES).set(`${interaction.channelId} ${interaction.user.id}`, interaction);
}

export async function dealBoards(start: Repliable, context: Context, race: Race): Promise<void> {
  const { matches, presenter, log } = context;
  const entries = context.cacheOf(ENTRIES);
  async function deal({ id }: Entrant, racer: number): Promise<void> {
    const key = `${race.place.channelId} ${id}`;
    const entry = id === start.user.id ? start : entries.get(key);
    entries.delete(key);
    const match = entry && (await matches.get(matchIdOf(race, racer)));
    if (match) presenter.follow(match, 'still', entry);
  }
  await Promise.all(race.entrants.map(deal)).catch((error: unknown) =>
    log.warn({ error, group: race.id }, 'A racer may have to tap for their board'),
  );
}

/** The member's match in a race that has started. Otherwise refuses and gives null. */
export async function requireBoard(
  interaction: Repliable,
  { matches, steward, t }: Context,
  race: Race,
): Promise<Match<MastermindSetup> | null> {
  const racer = entrantOf(race, interaction.user.id);
  if (race.fixtures[racer]?.status === 'due') await steward.tend(race.id);
  const match = racer < 0 ? null : await matches.get(matchIdOf(race, racer));
  if (match === null) await replyPrivately(interaction, t('race.refuse.not-racing'));
  return match as Match<MastermindSetup> | null;
}

export const tapBoard = onGroupTap(RACE, RACE_CONTROLS.board, async (tap, context, race) => {
  const match = await requireBoard(tap, context, race);
  if (match !== null) await callUp(tap, context, match);
});
