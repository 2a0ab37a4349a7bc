import {
  ButtonStyle,
  type APIButtonComponentWithCustomId,
  type MessageComponentInteraction,
} from 'discord.js';
import type { GroupKind } from '../../../src/discord/entry.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { button } from '../../../src/discord/interactions/control.js';
import {
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { joinList, lines, localTime, relativeTime } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../../src/discord/messages/message.js';
import { say, type Translate } from '../../../src/i18n/translate.js';
import {
  entrantOf,
  isLobby,
  type Group,
  type GroupRules,
} from '../../../src/match/groups/group.js';
import {
  join,
  leave,
  startGroup,
  type Billing,
  type GroupStep,
} from '../../../src/match/groups/lifecycle.js';
import type { Member } from '../../../src/match/match.js';
import { placeOf } from '../find.js';
import { groupControl, onGroupTap, refuseGroup } from './controls.js';
import { followGroup, manageControls, requireHost, type MoreToManage } from './manage.js';
import { fitNames } from './names.js';

export const memberOf = ({ user, guildId }: Repliable, { names }: Context): Member => ({
  id: user.id,
  name: names.nameOf(guildId, user.id),
});

export function lobbyButtons(
  t: Translate,
  rules: GroupRules,
  { id: group }: Group,
): Record<'join' | 'start', APIButtonComponentWithCustomId> {
  return {
    join: button(t('group.join'), groupControl(rules, 'join').id({ group }), ButtonStyle.Success),
    start: button(
      t('group.start'),
      groupControl(rules, 'start').id({ group }),
      ButtonStyle.Primary,
    ),
  };
}

/** Leave and Manage, which a group's message keeps for as long as it runs. */
export function runningButtons(
  t: Translate,
  rules: GroupRules,
  { id }: Group,
): APIButtonComponentWithCustomId[] {
  return (['leave', 'manage'] as const).map((action) =>
    button(t(`group.${action}`), groupControl(rules, action).id({ group: id })),
  );
}

/** Why a group stopped, if it did so before its natural end. */
export function describeStop(t: Translate, { ending }: Group): string | null {
  return ending && ending.reason !== 'finished' ? t(`group.ended.${ending.reason}`) : null;
}

/** A group that has not begun, or never did. `terms` says what is to be played. */
export function lobbyMessage(t: Translate, kind: GroupKind, group: Group, terms: string): Outgoing {
  const { entrants, deadline, startsAt, options } = group;
  const embed = { title: say(t, kind.title), color: EMBED_COLOURS.brand };
  if (!isLobby(group))
    return { embeds: [{ ...embed, description: lines(terms, describeStop(t, group)) }] };
  const limits = { ...kind.lobby(options), time: relativeTime(deadline ?? 0) };
  const description = fitNames(t, group, (nameOf) =>
    lines(
      terms,
      startsAt !== undefined && `🗓️ ${localTime(startsAt, 'f')} (${relativeTime(startsAt)})`,
      `-# ${t(startsAt === undefined ? 'group.lobby' : 'group.lobby.scheduled', limits)}`,
      `\n**${t('group.players', { count: entrants.length })}**`,
      joinList(t, [...entrants.keys()].map(nameOf)),
    ),
  );
  const buttons = [
    ...Object.values(lobbyButtons(t, kind, group)),
    ...runningButtons(t, kind, group),
  ];
  return { embeds: [{ ...embed, description }], components: [row(...buttons)] };
}

/** Opens a lobby that the member hosts and has joined, and answers with it or with the reason why not. */
export async function openLobby<Options, Report>(
  interaction: Repliable,
  context: Context,
  kind: GroupKind<Options, Report>,
  options: Options,
  billing: Billing = {},
): Promise<void> {
  const { groups, presenter, t } = context;
  const opening = { place: placeOf(interaction), options, host: memberOf(interaction, context) };
  const opened = await groups.open(kind, { ...opening, ...billing });
  if (opened.ok) return presenter.respond(interaction, opened.value, 'below', 'still');
  const holder = opened.problem;
  return replyPrivately(interaction, {
    content: t('group.refuse.busy', {
      title: say(t, kind.title),
      link: await presenter.link(holder),
    }),
    components: [row(button(t('group.show'), groupControl(kind, 'show').id({ group: holder.id })))],
  });
}

/** The handlers of all that every group has. `onStarted` runs once its first matches are open. */
export function groupControls<Options, Report>(
  rules: GroupRules<Options, Report>,
  {
    onJoined,
    onStarted,
    moreToManage,
  }: {
    readonly moreToManage?: MoreToManage<Options, Report>;
    readonly onJoined?: (interaction: Repliable, context: Context) => void;
    readonly onStarted?: (
      interaction: Repliable,
      context: Context,
      group: Group<Options, Report>,
    ) => Promise<void>;
  } = {},
): ControlHandler[] {
  type Saved = Group<Options, Report>;

  async function apply(
    interaction: MessageComponentInteraction,
    context: Context,
    group: Saved,
    step: (group: Saved, now: number) => GroupStep<Options, Report>,
  ): Promise<Saved | null> {
    const changed = await context.groups.change(group, step);
    await (changed.ok
      ? context.presenter.respond(interaction, changed.value, 'in-place', 'still')
      : refuseGroup(interaction, context, rules, group, changed.problem));
    return changed.ok ? changed.value : null;
  }

  return [
    ...manageControls(rules, moreToManage),

    onGroupTap(rules, groupControl(rules, 'show'), (interaction, { presenter }, group) =>
      presenter.respond(interaction, group, 'below', 'still'),
    ),

    onGroupTap(rules, groupControl(rules, 'join'), async (interaction, context, group) => {
      const joined = await apply(interaction, context, group, (it) =>
        join(rules, it, memberOf(interaction, context)),
      );
      if (joined !== null) onJoined?.(interaction, context);
    }),

    onGroupTap(rules, groupControl(rules, 'start'), async (interaction, context, group) => {
      if (!(await requireHost(interaction, context, group))) return;
      const started = await apply(interaction, context, group, (it, now) =>
        startGroup(rules, it, now),
      );
      if (started === null) return;
      await context.steward.tend(group.id);
      await onStarted?.(interaction, context, started);
    }),

    onGroupTap(rules, groupControl(rules, 'leave'), async (interaction, context, group) => {
      const { t, now } = context;
      const quit = (it: Saved, at: number): GroupStep<Options, Report> =>
        leave(it, entrantOf(it, interaction.user.id), 'withdrew', at);
      if (isLobby(group)) {
        await apply(interaction, context, group, quit);
        return;
      }
      const preview = quit(group, now());
      if (!preview.ok) return refuseGroup(interaction, context, rules, group, preview.problem);
      const id = groupControl(rules, 'withdraw').id({ group: group.id });
      return replyPrivately(interaction, {
        content: t('group.leave.ask'),
        components: [row(button(t('group.leave.confirm'), id, ButtonStyle.Danger))],
      });
    }),

    onGroupTap(rules, groupControl(rules, 'withdraw'), async (interaction, context, group) => {
      const left = await context.groups.change(group, (it, now) =>
        leave(it, entrantOf(it, interaction.user.id), 'withdrew', now),
      );
      if (!left.ok) return refuseGroup(interaction, context, rules, group, left.problem);
      followGroup(context, left.value);
      return rewrite(interaction, context.t('group.leave.done'));
    }),
  ];
}
