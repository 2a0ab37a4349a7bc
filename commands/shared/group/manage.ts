// What a group's host, or a moderator, may do.

import { ButtonStyle, channelMention, type APIButtonComponentWithCustomId } from 'discord.js';
import { groupKindsOf, type GameEntry } from '../../../src/discord/entry.js';
import type { ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  button,
  chosenValue,
  MOST_OPTIONS,
  select,
  spread,
} from '../../../src/discord/interactions/control.js';
import {
  replyPrivately,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { plainName, playerName } from '../../../src/discord/messages/format.js';
import { row } from '../../../src/discord/messages/message.js';
import { say, type Translate } from '../../../src/i18n/translate.js';
import {
  entrantOf,
  forKind,
  playerAt,
  type Group,
  type GroupRules,
} from '../../../src/match/groups/group.js';
import { endGroup, remove } from '../../../src/match/groups/lifecycle.js';
import { seatedMembers, type Match } from '../../../src/match/match.js';
import { groupLinkOf } from '../../../src/match/modes.js';
import { isAtStake } from '../../../src/records/credits.js';
import { hasAuthority } from '../../games-admin/authority.js';
import { groupControl, onGroupTap, refuseGroup } from './controls.js';

export function groupTitle(t: Translate, games: readonly GameEntry[], group: Group): string {
  return say(t, forKind(groupKindsOf(games), group).title);
}

/** Whether the member is the host or a moderator. Otherwise refuses. */
export async function requireHost(
  interaction: Repliable,
  { t }: Context,
  group: Group,
): Promise<boolean> {
  const { hostId: id } = group;
  if (interaction.user.id === id || hasAuthority(interaction, 'moderate')) return true;
  const name = group.entrants.find((it) => it.id === id)?.name;
  const host = playerName(t, id === null ? { kind: 'forgotten' } : { kind: 'member', id, name });
  await replyPrivately(interaction, t('group.refuse.not-the-host', { host }));
  return false;
}

/** Refuses, and gives true, if stopping this player's game would get the member out of a rated one. */
async function refuseEscape(
  interaction: Repliable,
  { store, t }: Context,
  group: Group,
  playerId: string,
): Promise<boolean> {
  const isEscape = (await store.matches.liveWith(interaction.user.id)).some(
    (it) =>
      groupLinkOf(it)?.group === group.id &&
      isAtStake(it) &&
      [playerId, interaction.user.id].every((id) => seatedMembers(it).includes(id)),
  );
  if (isEscape) await replyPrivately(interaction, t('group.refuse.own-game'));
  return isEscape;
}

/** Refuses, and gives true, if the member would be stopping a rival's game in their own contest. */
export async function refuseInterference(
  interaction: Repliable,
  { store, t }: Context,
  match: Match,
): Promise<boolean> {
  const link = groupLinkOf(match);
  const group = link && (await store.groups.get(link.group));
  const isRival = group?.entrants.some(({ id, left }) => id === interaction.user.id && !left);
  if (isRival) await replyPrivately(interaction, t('group.refuse.playing'));
  return isRival ?? false;
}

/** Shows a change that was made from another message, and does what follows from it. */
export function followGroup({ presenter, steward }: Context, group: Group): void {
  presenter.follow(group, 'still');
  void steward.tend(group.id);
}

export async function cancelGroup(
  interaction: Repliable,
  context: Context,
  group: Group,
  answer: (confirmation: string) => Promise<void>,
): Promise<void> {
  const { groups, games, t } = context;
  if (await refuseEscape(interaction, context, group, interaction.user.id)) return;
  const ended = await groups.change(group, (it, now) => endGroup(it, 'cancelled', now));
  if (!ended.ok) return replyPrivately(interaction, t('group.refuse.over'));
  followGroup(context, ended.value);
  const channel = channelMention(group.place.channelId);
  return answer(t('group.cancelled', { title: groupTitle(t, games, group), channel }));
}

/** A kind's own buttons, for its host's panel. */
export type MoreToManage<Options, Report> = (
  context: Context,
  group: Group<Options, Report>,
) => APIButtonComponentWithCustomId[];

export const manageControls = <Options, Report>(
  rules: GroupRules<Options, Report>,
  more?: MoreToManage<Options, Report>,
): ControlHandler[] => [
  onGroupTap(rules, groupControl(rules, 'manage'), async (interaction, context, group) => {
    const { t } = context;
    if (!(await requireHost(interaction, context, group))) return;
    if (group.ending !== null) return refuseGroup(interaction, context, rules, group, 'over');
    const players = group.entrants.flatMap(({ id, name, left }) =>
      id === null || left ? [] : { value: id, label: plainName(name) || id },
    );
    const idOf = (action: 'remove' | 'cancel'): string =>
      groupControl(rules, action).id({ group: group.id });
    // No two menus of a message may share an id.
    const menus = spread(players, MOST_OPTIONS).map((options, place) =>
      row(select(`${idOf('remove')}:${place}`, t('group.remove'), options)),
    );
    return replyPrivately(interaction, {
      content: t('group.manage.ask'),
      components: [
        ...menus,
        row(
          ...(more?.(context, group) ?? []),
          button(t('group.cancel'), idOf('cancel'), ButtonStyle.Danger),
        ),
      ],
    });
  }),

  onGroupTap(rules, groupControl(rules, 'remove'), async (interaction, context, group) => {
    const { groups, t } = context;
    const playerId = chosenValue(interaction) ?? '';
    if (!(await requireHost(interaction, context, group))) return;
    if (await refuseEscape(interaction, context, group, playerId)) return;
    const removed = await groups.change(group, (it, now) =>
      remove(rules, it, { playerId, by: interaction.user.id }, now),
    );
    if (!removed.ok) return refuseGroup(interaction, context, rules, group, removed.problem);
    followGroup(context, removed.value);
    const player = playerName(t, playerAt(group, entrantOf(group, playerId)));
    return rewrite(interaction, t('group.removed', { player }));
  }),

  onGroupTap(rules, groupControl(rules, 'cancel'), async (interaction, context, group) => {
    if (!(await requireHost(interaction, context, group))) return;
    return cancelGroup(interaction, context, group, (done) => rewrite(interaction, done));
  }),
];
