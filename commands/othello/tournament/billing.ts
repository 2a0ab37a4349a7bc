// Reads a tournament's `name`, `season` and `starts`.

import type { ChatInputCommandInteraction } from 'discord.js';
import { fail, ok, type Result } from '../../../src/core/result.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { boldName, lines, plainName, quote } from '../../../src/discord/messages/format.js';
import { othello } from '../../../src/games/othello/game.js';
import type { Billing } from '../../../src/match/groups/lifecycle.js';
import { hasAuthority } from '../../games-admin/authority.js';

/** In characters. Any such name fits in a suggestion, which holds 100 code units. */
const LONGEST_NAME = 50;

export const tidyName = (typed: string): string => plainName(typed.replace(/\s+/g, ' '));

async function readStart(
  typed: string | null,
  { t, now }: Context,
): Promise<Result<number | undefined, string>> {
  if (typed === null) return ok(undefined);
  const { readStartTime } = await import('../../../src/core/start-time.js');
  const time = readStartTime(typed, now());
  if (time.ok) return time;
  return fail(lines(t(`starts.${time.problem}`, { typed: quote(typed) }), t('starts.forms')));
}

/** Fails with the refusal. */
export async function readBilling(
  interaction: ChatInputCommandInteraction,
  context: Context,
): Promise<Result<Billing, string>> {
  const { store, t } = context;
  const { options, guildId, user } = interaction;
  const [name, typedSeason] = ['name', 'season'].map(
    (option) => tidyName(options.getString(option) ?? '') || undefined,
  );
  if ([name, typedSeason].some((it = '') => Array.from(it).length > LONGEST_NAME))
    return fail(t('tournament.refuse.long-name', { most: LONGEST_NAME }));
  const startsAt = await readStart(options.getString('starts'), context);
  if (!startsAt.ok) return startsAt;

  const season =
    typedSeason && guildId ? await store.seasons.named(othello.name, guildId, typedSeason) : null;
  if (season && season.hostId !== user.id && !hasAuthority(interaction, 'moderate'))
    return fail(t('season.refuse.not-yours', { season: boldName(season.name) }));
  return ok({ name, season: season?.name ?? typedSeason, startsAt: startsAt.value });
}
