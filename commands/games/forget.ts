import { ButtonStyle } from 'discord.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import { button, defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { row } from '../../src/discord/messages/message.js';

/** It names nobody: whoever taps it is the one erased. */
const CONFIRM = defineControl('forget-confirm');
const CANCEL = defineControl('forget-cancel');

export const forget: Subcommand = {
  name: 'forget',
  description: 'command.games.forget',
  answer: 'private',
  run: (interaction, { t }) =>
    replyPrivately(interaction, {
      content: t('forget.ask'),
      components: [
        row(
          button(t('forget.confirm'), CONFIRM.id({}), ButtonStyle.Danger),
          button(t('forget.cancel'), CANCEL.id({})),
        ),
      ],
    }),
};

export const forgetControls: readonly ControlHandler[] = [
  onTap(CONFIRM, async (interaction, { t, store, presenter, now, mention, log }) => {
    // A long history can take more than the three seconds that a first response may.
    await rewrite(interaction, t('forget.working'));
    try {
      const ended = await store.forget(interaction.user.id, now());
      for (const { match, board } of ended) presenter.followErased(match, board);
    } catch (error) {
      log.error({ error }, 'A member could not be erased');
      return rewrite(interaction, t('forget.failed', { forget: mention('games forget') }));
    }
    return rewrite(interaction, t('forget.done'));
  }),
  onTap(CANCEL, (interaction, { t }) => rewrite(interaction, t('forget.kept'))),
];
