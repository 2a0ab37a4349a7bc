import type { APIButtonComponentWithCustomId, MessageComponentInteraction } from 'discord.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  button,
  chosenValue,
  defineControl,
  MOST_OPTIONS,
  optionLabel,
  select,
  spread,
} from '../../../src/discord/interactions/control.js';
import { replyPrivately, rewrite } from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import { row } from '../../../src/discord/messages/message.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { entrantOf } from '../../../src/match/groups/group.js';
import { hasAuthority } from '../../games-admin/authority.js';
import { onGroupTap } from '../../shared/group/controls.js';
import { memberOf } from '../../shared/group/lobby.js';
import { followGroup } from '../../shared/group/manage.js';
import { entrantName, plainEntrantName } from '../../shared/group/names.js';
import { TOURNAMENT_RULES } from './rules.js';
import type { Tournament } from './tournament.js';
import { correct, correctable, type Ruling } from './outcomes.js';
import { describeGame } from './words.js';

const LIST = defineControl('othello-tournament-correct', 'group');
const PICK = defineControl('othello-tournament-pick', 'group', 'menu');
const RULE = defineControl('othello-tournament-rule', 'group', 'place', 'ruling');

export const correctButton = (t: Translate, { id }: Tournament): APIButtonComponentWithCustomId =>
  button(t('tournament.correct'), LIST.id({ group: id }));

/** Whether the member is a moderator, or a host who is not playing. Otherwise refuses. */
async function requireArbiter(
  tap: MessageComponentInteraction,
  { t }: Context,
  tournament: Tournament,
): Promise<boolean> {
  const { id } = tap.user;
  if (hasAuthority(tap, 'moderate') || (id === tournament.hostId && entrantOf(tournament, id) < 0))
    return true;
  await replyPrivately(tap, t('tournament.correct.not-yours'));
  return false;
}

export const correctionControls: readonly ControlHandler[] = [
  onGroupTap(TOURNAMENT_RULES, LIST, async (tap, context, tournament) => {
    const { t, now } = context;
    if (!(await requireArbiter(tap, context, tournament))) return;
    const open = correctable(tournament, now());
    const games = tournament.fixtures.flatMap((game, place) => {
      if (!open.includes(place)) return [];
      const label = optionLabel(describeGame(game, (it) => plainEntrantName(tournament, it)));
      return { label, value: String(place) };
    });
    if (games.length === 0) return replyPrivately(tap, t('tournament.correct.too-late'));
    const menus = spread(games, MOST_OPTIONS).map((options, menu) =>
      row(select(PICK.id({ group: tournament.id, menu }), t('tournament.correct'), options)),
    );
    return replyPrivately(tap, { content: t('tournament.correct.ask'), components: menus });
  }),

  onGroupTap(TOURNAMENT_RULES, PICK, (tap, { t, now }, tournament) => {
    const place = Number(chosenValue(tap));
    const game = tournament.fixtures[place];
    if (game === undefined || !correctable(tournament, now()).includes(place))
      return rewrite(tap, t('tournament.correct.too-late'));
    const [black = '', white = ''] = game.players.map((it) => plainEntrantName(tournament, it));
    const labels: Record<Ruling, string> = {
      black: t('tournament.correct.win', { player: black }),
      white: t('tournament.correct.win', { player: white }),
      draw: t('tournament.correct.draw'),
      neither: t('tournament.correct.neither'),
    };
    const buttons = Object.entries(labels).map(([ruling, label]) =>
      button(label, RULE.id({ group: tournament.id, place, ruling })),
    );
    return rewrite(tap, {
      content: lines(
        describeGame(game, (it) => entrantName(t, tournament, it)),
        t('tournament.correct.rule'),
      ),
      components: spread(buttons, 2).map((pair) => row(...pair)),
    });
  }),

  onGroupTap(TOURNAMENT_RULES, RULE, async (tap, context, tournament, fields) => {
    const { groups, t } = context;
    if (!(await requireArbiter(tap, context, tournament))) return;
    const ruling = fields.ruling as Ruling;
    const correction = { place: Number(fields.place), ruling, by: memberOf(tap, context) };
    const corrected = await groups.change(tournament, (it, now) => correct(it, correction, now));
    if (!corrected.ok) {
      const cause = corrected.problem === 'over' ? 'too-late' : corrected.problem;
      return replyPrivately(tap, t(`tournament.correct.${cause}`));
    }
    followGroup(context, corrected.value);
    return rewrite(tap, t('tournament.correct.done'));
  }),
];
