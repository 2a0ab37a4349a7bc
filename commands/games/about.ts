import { VERSION } from '../../src/core/package.js';
import type { Subcommand } from '../../src/discord/command.js';
import { EMBED_COLOURS } from '../../src/discord/message.js';
import { tell } from '../../src/discord/replies.js';
import { drawLogo } from '../../src/render/logo.js';

export const about: Subcommand = {
  name: 'about',
  description: 'command.games.about',
  run: (interaction, { t }) =>
    tell(interaction, {
      picture: { data: drawLogo(), format: 'png', alt: t('about.alt') },
      embeds: [
        {
          title: t('about.title', { version: VERSION }),
          description: t('about.text'),
          color: EMBED_COLOURS.brand,
          fields: [{ name: t('about.credits'), value: t('about.credits-text') }],
        },
      ],
    }),
};
