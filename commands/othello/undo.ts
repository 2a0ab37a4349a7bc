import { ButtonStyle, userMention } from 'discord.js';
import { OTHELLO_UNDO } from '../shared/board/controls.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { row } from '../../src/discord/messages/message.js';
import {
  replyPublicly,
  rewrite,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { othello } from '../../src/games/othello/game.js';
import { undo as takeBack } from '../../src/match/lifecycle.js';
import { seatedMembers, type Match } from '../../src/match/match.js';
import { requireLive, requireMatch } from '../shared/find.js';
import { refuseChange, refuseObstacle } from '../shared/refusals.js';
import { pingNextPlayer, placementFor, showBoard } from '../shared/show.js';

/** The request lives in its buttons, and lapses by itself when the version moves on. */
const ANSWER = defineControl('othello-undo-answer', 'match', 'version', 'asker', 'answer');

async function requestUndo(
  interaction: Repliable,
  context: Context,
  match: Match,
  version?: number,
): Promise<void> {
  const { matches, tPublic: t, now } = context;
  const by = interaction.user.id;
  const opponent = seatedMembers(match).find((id) => id !== by);

  if (opponent === undefined) {
    const undone = await matches.change(match, (it, at) => takeBack(it, { by, version }, at));
    if (!undone.ok) return refuseChange(interaction, context, undone.problem);
    const at = placementFor(interaction);
    return showBoard(interaction, context, undone.value, { at, motion: 'still' });
  }

  const preview = takeBack(match, { by, version }, now());
  if (!preview.ok) return refuseObstacle(interaction, context, match, preview.problem);
  const square = match.moves[preview.value.moves.length]?.text ?? '';
  const idOf = (answer: string): string =>
    ANSWER.id({ match: match.id, version: match.version, asker: by, answer });
  return replyPublicly(interaction, {
    content: t('undo.ask', { opponent: userMention(opponent), player: userMention(by), square }),
    ping: (await context.store.preferences.get(opponent)).turnPings ? [opponent] : [],
    components: [
      row(
        button(t('challenge.accept'), idOf('yes'), ButtonStyle.Success),
        button(t('challenge.decline'), idOf('no')),
      ),
    ],
  });
}

export const undo: Subcommand = {
  name: 'undo',
  description: 'command.othello.undo',
  async run(interaction, context) {
    const match = await requireLive(interaction, context, othello);
    if (match !== null) await requestUndo(interaction, context, match);
  },
};

export const undoControls: readonly ControlHandler[] = [
  onTap(OTHELLO_UNDO, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, othello, fields.match);
    if (match !== null) await requestUndo(interaction, context, match, Number(fields.version));
  }),

  onTap(ANSWER, async (interaction, context, fields) => {
    const { matches, presenter, t, tPublic } = context;
    const match = await requireMatch(interaction, context, othello, fields.match);
    if (match === null) return;
    const { asker, answer } = fields;
    const memberId = interaction.user.id;
    if (!seatedMembers(match).includes(memberId)) {
      return refuseObstacle(interaction, context, match, 'not-a-player');
    }
    const version = Number(fields.version);
    if (version !== match.version) return rewrite(interaction, tPublic('undo.lapsed'));
    // Either player may drop the request, but only the one who was asked may grant it.
    if (answer !== 'yes') return rewrite(interaction, tPublic('undo.refused'));
    if (memberId === asker) return replyPrivately(interaction, t('undo.refuse.own-request'));

    const request = { by: asker, version };
    const undone = await matches.change(match, (it, now) => takeBack(it, request, now));
    if (!undone.ok) return rewrite(interaction, tPublic('undo.lapsed'));
    const names = { opponent: userMention(memberId), player: userMention(asker) };
    await presenter.followAfter(interaction, undone.value, 'still', () =>
      rewrite(interaction, tPublic('undo.allowed', names)),
    );
    return pingNextPlayer(interaction, context, undone.value);
  }),
];
