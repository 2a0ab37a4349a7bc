import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../../src/discord/interactions/command.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import { MOST_OPTIONS } from '../../../src/discord/interactions/control.js';
import { answerOutdated } from '../../../src/discord/interactions/outdated.js';
import {
  replyPrivately,
  replyPublicly,
  rewrite,
  type Repliable,
} from '../../../src/discord/interactions/replies.js';
import { boldName, joinList, quote } from '../../../src/discord/messages/format.js';
import { audienceOf } from '../../../src/discord/messages/style.js';
import { othello } from '../../../src/games/othello/game.js';
import { seasonKey } from '../../../src/records/season.js';
import type { Season } from '../../../src/store/seasons.js';
import { tidyName } from './billing.js';
import { CSV, seasonCsv, seasonMessage, TURN } from './season-table.js';

const MOST_SEASONS_NAMED = 5;

function refuseNoSeason(interaction: Repliable, { t, mention }: Context): Promise<void> {
  return replyPrivately(interaction, t('season.none', { command: mention('othello tournament') }));
}

export const suggestSeasons: NonNullable<Subcommand['suggest']> = async (typing, { store }) => {
  const { guildId, options } = typing;
  const typed = seasonKey(tidyName(options.getFocused()));
  const names = guildId === null ? [] : await store.seasons.names(othello.name, guildId);
  const fitting = names.filter((it) => seasonKey(it).includes(typed)).slice(0, MOST_OPTIONS);
  return typing.respond(fitting.map((name) => ({ name, value: name })));
};

export const season: Subcommand = {
  name: 'season',
  description: 'command.othello.season',
  options: [
    { type: 'string', name: 'name', description: 'command.othello.season.name', suggests: true },
  ],
  doorways: [
    {
      page: 'standings',
      label: 'season.title',
      async open(tap, context) {
        const { store, t } = context;
        const current = await store.seasons.current(othello.name, tap.guildId ?? '');
        if (current === null) return refuseNoSeason(tap, context);
        return replyPrivately(tap, seasonMessage(t, current, 0));
      },
    },
  ],
  async run(interaction, context) {
    const { store, t, tPublic } = context;
    const guildId = interaction.guildId ?? '';
    const name = tidyName(interaction.options.getString('name') ?? '');
    const found = await (name
      ? store.seasons.named(othello.name, guildId, name)
      : store.seasons.current(othello.name, guildId));
    if (found) return replyPublicly(interaction, seasonMessage(tPublic, found, 0));
    const known = (await store.seasons.names(othello.name, guildId)).slice(0, MOST_SEASONS_NAMED);
    if (known.length === 0) return refuseNoSeason(interaction, context);
    const seasons = joinList(t, known.map(boldName));
    return replyPrivately(interaction, t('season.unknown', { typed: quote(name), seasons }));
  },
  suggest: suggestSeasons,
};

async function seasonOf(
  { guildId }: Repliable,
  { store }: Context,
  eventId: string,
): Promise<Season | null> {
  const name = (await store.groups.get(eventId))?.season;
  return name && guildId ? store.seasons.named(othello.name, guildId, name) : null;
}

export const seasonControls: readonly ControlHandler[] = [
  onTap(TURN, async (tap, context, { event, page }) => {
    const found = await seasonOf(tap, context, event);
    if (found === null) return answerOutdated(tap, context);
    const t = tap.message.flags.has('Ephemeral') ? context.t : context.tPublic;
    return rewrite(tap, seasonMessage(t, found, Math.max(0, Number(page))));
  }),

  onTap(CSV, async (tap, context, { event }) => {
    const { t } = context;
    const found = await seasonOf(tap, context, event);
    if (found === null) return answerOutdated(tap, context);
    if (!audienceOf(tap).mayAttach) return replyPrivately(tap, t('tournament.refuse.no-attach'));
    const file = { name: 'season.csv', data: Buffer.from(seasonCsv(t, found)) };
    return replyPrivately(tap, { content: t('season.export'), file });
  }),
];
