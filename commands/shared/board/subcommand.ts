import type { Game } from '../../../src/core/game.js';
import type { Subcommand } from '../../../src/discord/interactions/command.js';
import { replyPrivately } from '../../../src/discord/interactions/replies.js';
import { lines } from '../../../src/discord/messages/format.js';
import type { Wording } from '../../../src/i18n/translate.js';
import { bringToFront, findMeant } from '../find.js';
import { refuseNoGame, refuseObstacle } from '../refusals.js';
import { showBoard } from '../show.js';

const FORMS = ['picture', 'text'] as const;

export function boardSubcommand(game: Game, description: Wording): Subcommand {
  return {
    name: 'board',
    description,
    options: [
      {
        type: 'string',
        name: 'as',
        description: 'option.as',
        choices: FORMS.map((value) => ({ value, label: (t) => t(`option.as.${value}`) })),
      },
    ],
    async run(interaction, context) {
      const { presenter, t } = context;
      const asText = interaction.options.getString('as') === 'text';

      const meant = await findMeant(interaction, context, game);
      const [live] = meant.running;
      if (live !== undefined) {
        await bringToFront(interaction, context, live);
        if (!asText) return showBoard(interaction, context, live, { at: 'below', motion: 'still' });
        if (live.startedAt === null)
          return refuseObstacle(interaction, context, live, 'not-accepted');
        return replyPrivately(interaction, presenter.text(live, t));
      }

      const last = await meant.studied();
      if (last === null) return refuseNoGame(interaction, context, game.name);
      const copy = asText
        ? { content: presenter.text(last, t) }
        : await presenter.copy(interaction, last);
      return replyPrivately(interaction, {
        ...copy,
        content: lines(t('board.last-game'), copy.content),
      });
    },
  };
}
