import { ButtonStyle } from 'discord.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import type { Translate } from '../../src/i18n/translate.js';
import type { Preferences } from '../../src/store/preferences.js';

const NAMES = ['turnPings', 'slowPings', 'textBoards'] as const;

/** It carries the value to set, not "toggle", so that a double tap changes nothing twice. */
const SET = defineControl('preference', 'name', 'value');

function panel(t: Translate, chosen: Preferences): Outgoing {
  const labelOf = (name: keyof Preferences): string =>
    t('preferences.state', {
      name: t(`preferences.${name}`),
      state: t(chosen[name] ? 'state.on' : 'state.off'),
    });
  const switches = NAMES.map((name) =>
    button(
      labelOf(name),
      SET.id({ name, value: Number(!chosen[name]) }),
      chosen[name] ? ButtonStyle.Success : ButtonStyle.Secondary,
    ),
  );
  return {
    embeds: [
      {
        title: t('preferences.title'),
        description: t('preferences.note'),
        color: EMBED_COLOURS.brand,
        fields: NAMES.map((name) => ({
          name: labelOf(name),
          value: t(`preferences.${name}.about`),
        })),
      },
    ],
    components: switches.map((it) => row(it)),
  };
}

async function showPanel(interaction: Repliable, { t, store }: Context): Promise<void> {
  return replyPrivately(interaction, panel(t, await store.preferences.get(interaction.user.id)));
}

export const preferences: Subcommand = {
  name: 'preferences',
  description: 'command.games.preferences',
  answer: 'private',
  doorways: [{ page: 'home', label: 'door.preferences', open: showPanel }],
  run: showPanel,
};

export const setPreference = onTap(SET, async (interaction, { t, store }, fields) => {
  const name = NAMES.find((known) => known === fields.name);
  if (name === undefined) throw new Error('A button names no known preference');
  const chosen = await store.preferences.change(interaction.user.id, name, fields.value === '1');
  await rewrite(interaction, panel(t, chosen));
});
