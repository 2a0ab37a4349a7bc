import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { doorButton } from '../../src/discord/interactions/door.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../src/discord/messages/message.js';
import { say } from '../../src/i18n/translate.js';
import { drawHelp } from '../../src/render/help.js';
import { pageRows } from './home/pages.js';

function showHelp(interaction: Repliable, { t, games, mention, pathsOf }: Context): Promise<void> {
  const examples = games.flatMap(({ title, example }) => (example ? { ...example, title } : []));
  const alt = lines(...examples.map((it) => `${say(t, it.title)}: ${say(t, it.alt)}`));
  const fields = games.map((entry) => ({
    name: say(t, entry.title),
    value: lines(
      entry.help(t, mention),
      entry.practice &&
        t('help.learn', {
          learn: mention(`${entry.game.name} learn`),
          puzzle: mention(`${entry.game.name} puzzle`),
        }),
    ),
  }));
  const description = [...games.map(({ command }) => command.name), 'games']
    .map((command) => pathsOf(command).map(mention).join(' '))
    .join('\n\n');
  return replyPrivately(interaction, {
    picture: { data: drawHelp(examples), format: 'png', alt },
    embeds: [
      { title: t('help.title'), color: EMBED_COLOURS.brand, fields },
      { title: t('help.commands'), color: EMBED_COLOURS.brand, description },
    ],
    components: pageRows(t, games, 'below', [doorButton(t)]),
  });
}

export const help: Subcommand = {
  name: 'help',
  description: 'command.games.help',
  answer: 'private',
  doorways: [{ page: 'learn', label: 'help.title', open: showHelp }],
  run: showHelp,
};
