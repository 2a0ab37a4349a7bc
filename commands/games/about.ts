import { VERSION } from '../../src/core/package.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { doorButton } from '../../src/discord/interactions/door.js';
import { replyPrivately } from '../../src/discord/interactions/replies.js';
import { EMBED_COLOURS, row } from '../../src/discord/messages/message.js';
import { drawLogo } from '../../src/render/logo.js';

export const about: Subcommand = {
  name: 'about',
  description: 'command.games.about',
  answer: 'private',
  run(interaction, { t }) {
    const logo = { name: 'logo.png', data: drawLogo(), description: t('about.alt') };
    return replyPrivately(interaction, {
      file: logo,
      components: [row(doorButton(t))],
      embeds: [
        {
          title: t('about.title', { version: VERSION }),
          description: t('about.text'),
          thumbnail: { url: `attachment://${logo.name}` },
          color: EMBED_COLOURS.brand,
          fields: [{ name: t('about.credits'), value: t('about.credits-text') }],
        },
      ],
    });
  },
};
