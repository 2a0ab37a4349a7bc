import { userMention } from 'discord.js';
import { forGame } from '../../src/core/game.js';
import {
  describeAbsence,
  describeCosts,
  missingPermissions,
  playPermissions,
} from '../../src/discord/api/permissions.js';
import { hasBot, isForcedPrivate } from '../../src/discord/api/reach.js';
import { gameName } from '../../src/discord/entry.js';
import { defineCache } from '../../src/discord/interactions/caches.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { mayCarry } from '../../src/discord/presenter/placement.js';
import type { Motion, Placement } from '../../src/discord/presenter/presenter.js';
import {
  isBetweenMembers,
  isChallenge,
  memberAt,
  seatedMembers,
  type Match,
} from '../../src/match/match.js';
import { isPrivate } from '../../src/match/modes.js';
import { isSlow } from '../../src/match/slow.js';
import { RESUME } from './board/controls.js';
import { bringToFront, onMatchTap } from './find.js';
import { postNotice } from './notices.js';

interface Manner {
  readonly at: Placement;
  readonly motion: Motion;
}

/** A tap edits the board in place. A typed command brings it to the bottom of the channel. */
export function placementFor(interaction: Repliable): Placement {
  return interaction.isMessageComponent() ? 'in-place' : 'below';
}

/** Each lack is told once to a public match, and once to a member for all their private ones here. */
const NOTED_LACKS = defineCache<true>(10_000);

async function noteMissingPermissions(
  interaction: Repliable,
  { t, cacheOf }: Context,
  match: Match,
): Promise<void> {
  if (!hasBot(interaction)) return;
  const missing = missingPermissions(interaction, playPermissions(interaction));
  // A tap may come from an archived thread, which is just as unknown as a private one.
  const absence = interaction.isMessageComponent() ? null : describeAbsence(t, interaction);
  const noted = cacheOf(NOTED_LACKS);
  const hearer = isPrivate(match) ? `${interaction.channelId} ${interaction.user.id}` : match.id;
  const key = `${hearer} ${missing.join()}`;
  if ((absence === null && missing.length === 0) || noted.has(key)) return;
  noted.set(key, true);
  await replyPrivately(
    interaction,
    absence ?? lines(t('permission.note'), describeCosts(t, missing)),
  );
}

/** A message of its own, because a mention in an embed or an edit notifies nobody. */
export async function pingNextPlayer(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<void> {
  const { store, presenter, tPublic } = context;
  const next = match.turn === null ? null : memberAt(match, match.turn);
  if (next === null || next === interaction.user.id || !isBetweenMembers(match)) return;
  const wish = isSlow(match) ? 'slowPings' : 'turnPings';
  if (isForcedPrivate(interaction) || !(await store.preferences.get(next))[wish]) return;
  // A tapped board stays where it is, and the pings push it up the channel.
  const content = lines(
    tPublic('board.your-turn', { player: userMention(next) }),
    interaction.isMessageComponent() && (await presenter.link(match)),
  );
  await postNotice(interaction, context, match, { content, ping: [next] });
}

/** For a challenge that filled a placeholder, which is an edit and so has notified nobody. */
export async function pingGuest(
  interaction: Repliable,
  context: Context,
  match: Match,
): Promise<void> {
  const { tPublic, games, nameFor } = context;
  const guest = seatedMembers(match).find((id) => id !== interaction.user.id);
  if (guest === undefined || !isChallenge(match) || match.isMuted) return;
  const names = { guest: userMention(guest), host: nameFor(interaction.user.id) };
  await postNotice(interaction, context, match, {
    content: tPublic('challenge.member', { ...names, game: gameName(tPublic, games, match.game) }),
    ping: [guest],
  });
}

/** Leaves the board where the others can see it. */
async function showCopy(
  interaction: Repliable,
  { presenter }: Context,
  match: Match,
  motion: Motion,
): Promise<void> {
  presenter.follow(match, motion);
  await replyPrivately(interaction, await presenter.copy(interaction, match));
}

/** Answers with a saved match's board: in place of the message that was tapped, or below. */
export async function showBoard(
  interaction: Repliable,
  context: Context,
  match: Match,
  { at, motion }: Manner,
): Promise<void> {
  const responding =
    at === 'in-place' || mayCarry(interaction, match)
      ? context.presenter.respond(interaction, match, at, motion)
      : showCopy(interaction, context, match, motion);
  context.opponent.wake(match);
  await responding;
  if (interaction.replied) await noteMissingPermissions(interaction, context, match);
  await forGame(context.games, match.game).afterShown?.(interaction, context, match);
}

/** Shows a match that was opened before, and puts it in front of the member. */
export async function callUp(
  interaction: Repliable,
  context: Context,
  match: Match,
  at: Placement = 'below',
): Promise<void> {
  await bringToFront(interaction, context, match);
  return showBoard(interaction, context, match, { at, motion: 'still' });
}

export const resume = onMatchTap(null, RESUME, (tap, context, match) =>
  callUp(tap, context, match),
);

/** As `showBoard`, when the turn has just changed hands. */
export async function showTurn(
  interaction: Repliable,
  context: Context,
  match: Match,
  manner: Manner,
): Promise<void> {
  await showBoard(interaction, context, match, manner);
  if (interaction.replied) await pingNextPlayer(interaction, context, match);
}
