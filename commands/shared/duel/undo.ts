import { ButtonStyle, userMention } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import { isForcedPrivate } from '../../../src/discord/api/reach.js';
import type { ControlHandler, Subcommand } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { button, defineControl, type Control } from '../../../src/discord/interactions/control.js';
import {
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { playerName } from '../../../src/discord/messages/format.js';
import { row } from '../../../src/discord/messages/message.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { undo } from '../../../src/match/lifecycle.js';
import { seatedMembers, seatOf, type Match } from '../../../src/match/match.js';
import { isPrivate, rulesOf } from '../../../src/match/modes.js';
import { answerUndo, askUndo } from '../../../src/match/once.js';
import { controlsOf } from '../board/controls.js';
import { onLive, onMatchTap } from '../find.js';
import { keepAsNotice, postNotice } from '../notices.js';
import { refuseAbout, refuseChange, refuseObstacle } from '../refusals.js';
import { pingNextPlayer, placementFor, showBoard } from '../show.js';

/** A request lapses when the version moves on. */
const answerOf = (game: string): Control<'match' | 'version' | 'asker' | 'answer'> =>
  defineControl(`${game}-undo-answer`, 'match', 'version', 'asker', 'answer');

const nameIn = (t: Translate, match: Match, memberId: string): string =>
  playerName(t, match.seats[seatOf(match, memberId) ?? 0]);

async function requestUndo(
  interaction: Repliable,
  context: Context,
  match: Match,
  version?: number,
): Promise<void> {
  const { matches, tPublic: t } = context;
  if (!rulesOf(match).tools.includes('undo')) {
    const cause = isPrivate(match) ? 'undo.refuse.private' : 'undo.refuse.vote';
    return refuseAbout(interaction, context, match, context.t(cause));
  }
  const by = interaction.user.id;
  const opponent = seatedMembers(match).find((id) => id !== by);

  if (opponent === undefined) {
    const undone = await matches.change(match, (it, at) => undo(it, { by, version }, at));
    if (!undone.ok) return refuseChange(interaction, context, undone.problem);
    const at = placementFor(interaction);
    return showBoard(interaction, context, undone.value, { at, motion: 'still' });
  }

  if (isForcedPrivate(interaction))
    return replyPrivately(interaction, context.t('undo.refuse.unseen'));
  const asked = await matches.change(match, (it, at) => askUndo(it, { by, version }, at));
  if (!asked.ok) {
    const { cause, match: current } = asked.problem;
    if (cause === 'asked') return replyPrivately(interaction, context.t('undo.refuse.asked'));
    return refuseObstacle(interaction, context, current, cause);
  }
  const square = asked.value.moves.findLast((made) => made.by === by)?.text ?? '';
  const idOf = (answer: string): string =>
    answerOf(match.game).id({ match: match.id, version: asked.value.version, asker: by, answer });
  const { turnPings } = await context.store.preferences.get(opponent);
  const names = {
    opponent: turnPings ? userMention(opponent) : nameIn(t, match, opponent),
    player: context.nameFor(by),
  };
  return postNotice(interaction, context, asked.value, {
    content: t('undo.ask', { ...names, square }),
    ping: turnPings ? [opponent] : [],
    components: [
      row(
        button(t('challenge.accept'), idOf('yes'), ButtonStyle.Success),
        button(t('challenge.decline'), idOf('no')),
      ),
    ],
  });
}

export function undoSubcommand(game: Game): Subcommand {
  return { name: 'undo', description: 'command.undo', run: onLive(game, requestUndo) };
}

export const undoControls = (game: Game): ControlHandler[] => [
  onMatchTap(game, controlsOf(game).undo, (interaction, context, match, { version }) =>
    requestUndo(interaction, context, match, Number(version)),
  ),

  onMatchTap(game, answerOf(game.name), async (interaction, context, match, fields) => {
    const { matches, presenter, t, tPublic } = context;
    const { asker, answer } = fields;
    const memberId = interaction.user.id;
    if (!seatedMembers(match).includes(memberId)) {
      return refuseObstacle(interaction, context, match, 'not-a-player');
    }
    // Either player may drop the request, but only the one who was asked may grant it.
    const isGranted = answer === 'yes';
    if (isGranted && memberId === asker) {
      return replyPrivately(interaction, t('undo.refuse.own-request'));
    }

    const request = { by: asker, version: Number(fields.version), isGranted };
    const answered = await matches.change(match, (it, now) => answerUndo(it, request, now));
    if (!answered.ok) {
      // The request may be gone by now, or show the answer that came first.
      const isDropped = answered.problem.cause === 'dropped';
      return replyPrivately(interaction, t(isDropped ? 'undo.refused' : 'undo.lapsed'));
    }
    const names = { opponent: context.nameFor(memberId), player: nameIn(tPublic, match, asker) };
    await presenter.followAfter(interaction, answered.value, 'still', async () => {
      await rewrite(
        interaction,
        isGranted ? tPublic('undo.allowed', names) : tPublic('undo.refused'),
      );
      keepAsNotice(interaction, context, answered.value, interaction.message.id);
    });
    if (isGranted) await pingNextPlayer(interaction, context, answered.value);
  }),
];
