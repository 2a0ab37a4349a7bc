import type { Subcommand } from '../../src/discord/interactions/command.js';
import { doorButton } from '../../src/discord/interactions/door.js';
import { replyPrivately, replyPublicly } from '../../src/discord/interactions/replies.js';
import { EMBED_COLOURS } from '../../src/discord/messages/message.js';
import { fit } from '../../src/discord/messages/style.js';
import { pageRows } from '../games/home/pages.js';
import { styleFor } from '../shared/progress.js';
import { requireAuthority } from './authority.js';

export const home: Subcommand = {
  name: 'home',
  description: 'command.admin.home',
  async run(interaction, context) {
    if ((await requireAuthority(interaction, context, 'moderate')) === null) return;
    const { tPublic: t, games } = context;
    const door = {
      embeds: [
        { title: t('door.title'), description: t('door.public'), color: EMBED_COLOURS.brand },
      ],
      components: pageRows(t, games, 'below', [doorButton(t)]),
    };
    await replyPublicly(interaction, fit(await styleFor(interaction, context, 'public'), door));
    await replyPrivately(interaction, context.t('door.pin'));
  },
};
