import { describePalette } from '../mastermind/board/view.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { EMBED_COLOURS } from '../../src/discord/messages/message.js';
import { replyPrivately } from '../../src/discord/interactions/replies.js';
import { drawHelp } from '../../src/games/help-picture.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';

export const help: Subcommand = {
  name: 'help',
  description: 'command.games.help',
  run(interaction, { t, mention, pathsOf }) {
    const list = (command: string): string => pathsOf(command).map(mention).join(' ');
    const mastermind = t('help.mastermind', {
      colours: describePalette(t, CLASSIC),
      guess: mention('mastermind guess'),
      start: mention('mastermind start'),
    });
    const othello = t('help.othello', {
      move: mention('othello move'),
      start: mention('othello start'),
    });
    return replyPrivately(interaction, {
      picture: { data: drawHelp(), format: 'png', alt: t('help.alt') },
      embeds: [
        {
          title: t('help.title'),
          color: EMBED_COLOURS.brand,
          fields: [
            { name: t('game.mastermind'), value: mastermind },
            { name: t('game.othello'), value: othello },
          ],
        },
        {
          title: t('help.commands'),
          color: EMBED_COLOURS.brand,
          description: ['mastermind', 'othello', 'games'].map(list).join('\n\n'),
        },
      ],
    });
  },
};
