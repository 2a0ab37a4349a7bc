import { groupKindsOf } from '../../../src/discord/entry.js';
import { answerOutdated } from '../../../src/discord/interactions/outdated.js';
import { replyPrivately } from '../../../src/discord/interactions/replies.js';
import { audienceOf, fit, type Style } from '../../../src/discord/messages/style.js';
import { forKind } from '../../../src/match/groups/group.js';
import { groupLinkOf } from '../../../src/match/modes.js';
import { RESULTS } from '../board/controls.js';
import { onMatchTap } from '../find.js';

/** Brings what a group's message says to a player's last board, with a link to it. */
export const tapResults = onMatchTap(null, RESULTS, async (tap, context, match) => {
  const { games, store, presenter, t } = context;
  const group = await store.groups.get(groupLinkOf(match)?.group ?? '');
  if (group === null) return answerOutdated(tap, context);
  const { mayEmbed } = audienceOf(tap);
  const style: Style = { t, animation: 'off', embeds: mayEmbed, picture: false, text: true };
  const { embeds } = forKind(groupKindsOf(games), group).message(group, style);
  return replyPrivately(tap, fit(style, { content: await presenter.link(group), embeds }));
});
