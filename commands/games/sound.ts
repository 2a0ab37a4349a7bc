import { channelMention, hideLinkEmbed, type BaseInteraction } from 'discord.js';
import { installLink, PERMISSIONS } from '../../src/discord/api/permissions.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  deferIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { joinList, lines } from '../../src/discord/messages/format.js';
import { IDLE_MINUTES, type Refusal, type Call } from '../../src/discord/sound/speaker.js';
import { VOICE_PERMISSIONS } from '../../src/discord/sound/voice.js';
import type { Translate } from '../../src/i18n/translate.js';

/** Installing again replaces the bot's permissions, so the link has the ordinary ones too. */
function offerLink(t: Translate, { applicationId }: BaseInteraction): string {
  const wanted = [...PERMISSIONS, ...VOICE_PERMISSIONS, 'CreateGuildExpressions'] as const;
  return t('sound.link', { link: hideLinkEmbed(installLink(applicationId, wanted)) });
}

function describeRefusal(t: Translate, interaction: BaseInteraction, refusal: Refusal): string {
  switch (refusal.cause) {
    case 'permissions': {
      const permissions = joinList(
        t,
        refusal.missing.map((name) => t(`permission.${name}`)),
      );
      return lines(t('sound.refuse.permissions', { permissions }), offerLink(t, interaction));
    }
    case 'elsewhere':
      return t('sound.refuse.elsewhere', { channel: channelMention(refusal.channelId) });
    default:
      return t(`sound.refuse.${refusal.cause}`);
  }
}

function describeCall(
  t: Translate,
  interaction: BaseInteraction,
  { channelId, board }: Call,
): string {
  return lines(
    t('sound.on', { channel: channelMention(channelId), minutes: IDLE_MINUTES }),
    board.shortfall && t(`sound.${board.shortfall}`),
    board.shortfall === 'forbidden' && offerLink(t, interaction),
  );
}

async function toggle(interaction: Repliable, { t, speaker }: Context): Promise<void> {
  const { guild, user } = interaction;
  if (guild === null) {
    const link = interaction.inGuild() && offerLink(t, interaction);
    return replyPrivately(interaction, lines(t('sound.refuse.no-bot'), link));
  }
  const toggled = await deferIfSlow(interaction, 'private', speaker.toggle(guild, user.id));
  if (!toggled.ok)
    return replyPrivately(interaction, describeRefusal(t, interaction, toggled.problem));
  const call = toggled.value;
  return replyPrivately(interaction, call ? describeCall(t, interaction, call) : t('sound.off'));
}

export const sound: Subcommand = {
  name: 'sound',
  description: 'command.games.sound',
  answer: 'private',
  doorways: [{ page: 'friends', label: 'door.sound', open: toggle }],
  run: toggle,
};
