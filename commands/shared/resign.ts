import { ButtonStyle } from 'discord.js';
import type { Game } from '../../src/core/game.js';
import type { ControlHandler, Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import {
  isFromMessage,
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { row } from '../../src/discord/messages/message.js';
import type { Wording } from '../../src/i18n/translate.js';
import { end, resign } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { isAnalysis, isPrivate, rulesOf } from '../../src/match/modes.js';
import { CLOSE, RESIGN } from './board/controls.js';
import { describeMatch } from './describe.js';
import { onLive, onMatchTap } from './find.js';
import { refuseChange, refuseObstacle } from './refusals.js';

const CONFIRM = defineControl('resign-confirm', 'match');
const CANCEL = defineControl('resign-cancel', 'match');

async function close(interaction: Repliable, context: Context, match: Match): Promise<void> {
  const { matches, presenter, t } = context;
  const closed = await matches.change(match, (it, now) => end(it, { reason: 'closed' }, now));
  if (!closed.ok) return refuseChange(interaction, context, closed.problem);
  // The button is on refusals too, and its board may be long gone.
  if (!isFromMessage(interaction)) await replyPrivately(interaction, t('practice.closed'));
  else if (await presenter.isBoard(match, interaction.message.id)) {
    return presenter.respond(interaction, closed.value, 'in-place', 'still');
  } else await rewrite(interaction, t('practice.closed'));
  presenter.follow(closed.value, 'still');
}

async function ask(interaction: Repliable, context: Context, match: Match): Promise<void> {
  if (isAnalysis(match)) return close(interaction, context, match);
  const { t, games, now } = context;
  const allowed = resign(match, interaction.user.id, now());
  if (!allowed.ok) return refuseObstacle(interaction, context, match, allowed.problem);
  return replyPrivately(interaction, {
    content: t(rulesOf(match).onePer === 'member-day' ? 'resign.ask-daily' : 'resign.ask', {
      game: describeMatch(t, games, match, interaction.user.id),
    }),
    components: [
      row(
        button(t('resign.confirm'), CONFIRM.id({ match: match.id }), ButtonStyle.Danger),
        button(t('resign.cancel'), CANCEL.id({ match: match.id })),
      ),
    ],
  });
}

export function resignSubcommand(game: Game, description: Wording): Subcommand {
  return { name: 'resign', description, answer: 'private', run: onLive(game, ask) };
}

/** These serve every game. */
export const resignControls: readonly ControlHandler[] = [
  onMatchTap(null, RESIGN, ask),

  onMatchTap(null, CONFIRM, async (interaction, context, match) => {
    const { matches, presenter, t } = context;
    // The board with the result may be far up the channel.
    const link = !isPrivate(match) && (await presenter.link(match));
    const resigned = await matches.change(match, (it, now) => resign(it, interaction.user.id, now));
    if (!resigned.ok) return refuseChange(interaction, context, resigned.problem);
    if (resigned.value.ending === null) return rewrite(interaction, t('resign.for-yourself'));
    const wasPlayed = resigned.value.startedAt !== null;
    const answer = wasPlayed ? lines(t('resign.done'), link) : t('resign.withdrawn');
    return presenter.followAfter(interaction, resigned.value, 'move', () =>
      rewrite(interaction, answer),
    );
  }),

  onMatchTap(null, CLOSE, close),

  onMatchTap(null, CANCEL, (tap, context, match) =>
    match.ending === null
      ? rewrite(tap, context.t('resign.kept'))
      : refuseObstacle(tap, context, match, 'over'),
  ),
];
