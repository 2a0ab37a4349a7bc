import { InteractionContextType } from 'discord.js';
import { forGame } from '../../src/core/game.js';
import { isForcedPrivate } from '../../src/discord/api/reach.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPublicly, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import type { Outgoing } from '../../src/discord/messages/message.js';
import type { Match } from '../../src/match/match.js';
import { dailyDayOf, rulesOf } from '../../src/match/modes.js';
import { share } from '../../src/match/once.js';
import { SHARE } from './board/controls.js';
import { onMatchTap } from './find.js';

/** A daily's result must not spoil it. Any other private game is shown as it ended. */
async function resultToShare(tap: Repliable, context: Context, match: Match): Promise<Outgoing> {
  const { tPublic: t, games, mention, presenter } = context;
  const command = mention(`${match.game} ${rulesOf(match).command}`);
  const credit = `-# ${t('daily.share.by', { player: context.nameFor(tap.user.id), command })}`;
  const { content, ...board } =
    dailyDayOf(match) === null
      ? await presenter.copy(tap, match, 'public')
      : { content: forGame(games, match.game).daily?.share(t, match) };
  return { ...board, content: lines(content, credit) };
}

export const tapShare = onMatchTap(null, SHARE, async (tap, context, match) => {
  const { matches, presenter } = context;
  // Where nobody else would see it, the one share is not used up.
  if (tap.context !== InteractionContextType.BotDM && !isForcedPrivate(tap)) {
    const marked = await matches.change(match, share);
    await presenter.respond(
      tap,
      marked.ok ? marked.value : marked.problem.match,
      'in-place',
      'still',
    );
    if (!marked.ok) return;
  }
  await replyPublicly(tap, await resultToShare(tap, context, match));
});
