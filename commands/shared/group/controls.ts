import type { MessageComponentInteraction } from 'discord.js';
import { onTap, type ControlHandler } from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import {
  defineControl,
  type Control,
  type Fields,
} from '../../../src/discord/interactions/control.js';
import { answerOutdated } from '../../../src/discord/interactions/outdated.js';
import { replyPrivately, type Repliable } from '../../../src/discord/interactions/replies.js';
import { boardLeftBehind } from '../../../src/discord/upkeep/catch-up.js';
import type { Group, GroupRules } from '../../../src/match/groups/group.js';
import type { GroupObstacle } from '../../../src/match/groups/lifecycle.js';

type Action = 'join' | 'leave' | 'withdraw' | 'start' | 'show' | 'manage' | 'remove' | 'cancel';

export function groupControl(
  { game, kind }: Pick<GroupRules, 'game' | 'kind'>,
  action: Action,
): Control<'group'> {
  return defineControl(`${game.name}-${kind}-${action}`, 'group');
}

/** Handles a control that names a group of this kind, in that group's channel. */
export function onGroupTap<Options, Report, Name extends string>(
  rules: GroupRules<Options, Report>,
  control: Control<Name | 'group'>,
  handle: (
    interaction: MessageComponentInteraction,
    context: Context,
    group: Group<Options, Report>,
    fields: Fields<Name | 'group'>,
  ) => Promise<void>,
): ControlHandler {
  return onTap(control, async (interaction, context, fields) => {
    const { groups } = context;
    const group = await groups.get(rules, fields.group);
    if (group?.place.channelId !== interaction.channelId)
      return answerOutdated(interaction, context);
    await handle(interaction, context, group, fields);
    // Any tap is the chance to mend a message that Discord would not let us edit.
    const newest = (await boardLeftBehind(group, context)) && (await groups.get(rules, group.id));
    if (newest) context.presenter.follow(newest, 'still', interaction);
  });
}

export function refuseGroup(
  interaction: Repliable,
  { t }: Context,
  rules: GroupRules,
  group: Group,
  obstacle: GroupObstacle,
): Promise<void> {
  return replyPrivately(interaction, t(`group.refuse.${obstacle}`, rules.lobby(group.options)));
}
