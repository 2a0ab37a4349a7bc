import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../../src/core/time.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../../src/games/mastermind/game.js';
import { languageOf } from '../../../src/i18n/languages.js';
import { translator } from '../../../src/i18n/translate.js';
import { entrantOf, matchIdOf, type Entrant } from '../../../src/match/groups/group.js';
import { isPlaying, type Match } from '../../../src/match/match.js';
import { callUp, findLive } from '../../shared/find.js';
import { onGroupTap } from '../../shared/group/controls.js';
import { showBoard } from '../../shared/show.js';
import { RACE, RACE_CONTROLS } from './message.js';
import type { Race } from './rules.js';
// Gets each racer their board. Only an interaction of their own can carry a private message.

/** By channel and member. After a restart it is empty, and racers tap for their boards instead. */
const entries = new LRUCache<string, Repliable>({
  max: 10_000,
  ttl: 15 * MINUTE,
  ttlAutopurge: true,
});

/** Keeps the interaction by which a member entered, to answer it again at the start. */
export function noteEntry(interaction: Repliable): void {
  entries.set(`${interaction.channelId} ${interaction.user.id}`, interaction);
}

/** A typed guess goes to the channel's own game first, and so would be seen by all. */
async function warnIfPlaying(interaction: Repliable, context: Context): Promise<void> {
  const shared = await findLive(interaction, context, mastermind);
  if (shared === null || !isPlaying(shared, interaction.user.id)) return;
  const t = translator(languageOf(interaction.locale));
  await replyPrivately(
    interaction,
    t('race.use-pad', { link: await context.presenter.link(shared) }),
  );
}

export async function dealBoards(start: Repliable, context: Context, race: Race): Promise<void> {
  const { matches, presenter, log } = context;
  async function deal({ id }: Entrant, racer: number): Promise<void> {
    const key = `${race.place.channelId} ${id}`;
    const entry = id === start.user.id ? start : entries.get(key);
    entries.delete(key);
    const match = entry && (await matches.get(mastermind, matchIdOf(race, racer)));
    if (!match) return;
    presenter.follow(match, 'still', entry);
    await warnIfPlaying(entry, context);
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
  const match = racer < 0 ? null : await matches.get(mastermind, matchIdOf(race, racer));
  if (match === null) await replyPrivately(interaction, t('race.refuse.not-racing'));
  return match;
}

export const tapBoard = onGroupTap(RACE, RACE_CONTROLS.board, async (tap, context, race) => {
  const match = await requireBoard(tap, context, race);
  if (match === null) return;
  await showBoard(tap, context, await callUp(tap, context, match), {
    at: 'below',
    motion: 'still',
  });
});
