import type { Subcommand } from '../../src/discord/interactions/command.js';
import { replyPrivately } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../src/discord/messages/message.js';
import { say } from '../../src/i18n/translate.js';
import { drawHelp } from '../../src/render/help.js';

export const help: Subcommand = {
  name: 'help',
  description: 'command.games.help',
  answer: 'private',
  run(interaction, { t, games, mention, pathsOf }) {
    const examples = games.flatMap(({ title, example }) => (example ? { ...example, title } : []));
    const alt = lines(...examples.map((it) => `${say(t, it.title)}: ${say(t, it.alt)}`));
    const fields = games.map((entry) => ({
      name: say(t, entry.title),
      value: entry.help(t, mention),
    }));
    const description = [...games.map(({ command }) => command.name), interaction.commandName]
      .map((command) => pathsOf(command).map(mention).join(' '))
      .join('\n\n');
    return replyPrivately(interaction, {
      picture: { data: drawHelp(examples), format: 'png', alt },
      embeds: [
        { title: t('help.title'), color: EMBED_COLOURS.brand, fields },
        { title: t('help.commands'), color: EMBED_COLOURS.brand, description },
      ],
    });
  },
};
