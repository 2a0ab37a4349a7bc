import { ButtonStyle, type APIEmbed } from 'discord.js';
import { forGame } from '../../src/core/game.js';
import { DAY } from '../../src/core/time.js';
import type { GameEntry } from '../../src/discord/entry.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { button, buttonRows, defineControl } from '../../src/discord/interactions/control.js';
import {
  replyPrivately,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import {
  clip,
  describeServerStreak,
  describeSolvers,
  nameIn,
} from '../../src/discord/messages/day-results.js';
import { joinList, lines, memberName, relativeTime } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, flatten } from '../../src/discord/messages/message.js';
import { audienceOf } from '../../src/discord/messages/style.js';
import { say, type Translate } from '../../src/i18n/translate.js';
import type { Match } from '../../src/match/match.js';
import { dayOf, formatDay } from '../../src/records/days.js';
import type { GuildDayResult } from '../../src/store/dailies.js';
import { SEND } from '../shared/progress.js';

const PLAY = defineControl('daily-play', 'game');

/** Of each game's solvers, so that the longest names fit. Its two other lists have half as many. */
const MOST_NAMED = { embeds: 16, plain: 4 };

interface Day {
  readonly results: readonly GuildDayResult[];
  readonly unfinished: readonly Match[];
}

function standingsOf(t: Translate, entry: GameEntry, day: Day, most: number): APIEmbed {
  const played = day.results.filter(({ game }) => game === entry.game.name);
  const missed = played.filter(({ solved }) => !solved).map(nameIn);
  const playing = day.unfinished
    .filter(({ game }) => game === entry.game.name)
    .flatMap(({ seats }) => seats.flatMap((it) => (it.kind === 'member' ? memberName(it) : [])));
  const list = (key: 'today.missed' | 'today.playing', names: string[]): string | false =>
    names.length > 0 && t(key, { players: joinList(t, clip(t, names, most / 2)) });
  const description = lines(
    // A blank line ends the list, or Discord indents what follows.
    played.length > 0 && `${describeSolvers(t, entry, played, most)}\n`,
    list('today.missed', missed),
    list('today.playing', playing),
  );
  return {
    title: say(t, entry.title),
    description: description.trim() || t('today.nobody'),
    color: EMBED_COLOURS.brand,
  };
}

/** A streak is still alive while today is open. */
async function describeStreak(
  t: Translate,
  { store }: Context,
  guildId: string,
  day: number,
): Promise<string> {
  const kept = describeServerStreak(t, await store.dailies.streakIn(guildId, day));
  if (kept !== null) return kept;
  const atStake = describeServerStreak(t, await store.dailies.streakIn(guildId, day - 1));
  return atStake === null ? t('today.no-streak') : lines(atStake, t('today.keep-streak'));
}

async function showToday(
  interaction: Repliable,
  context: Context,
  visibility: Visibility,
): Promise<void> {
  const { guildId } = interaction;
  if (guildId === null) return replyPrivately(interaction, context.t('today.refuse.dm'));
  const { games, store, now } = context;
  const t = visibility === 'public' ? context.tPublic : context.t;
  const day = dayOf(now());
  const found = {
    results: await store.dailies.resultsIn(guildId, day),
    unfinished: await store.dailies.unfinishedIn(guildId, day),
  };
  const { mayEmbed } = audienceOf(interaction);
  const withDailies = games.filter(({ daily }) => daily !== undefined);
  const heading: APIEmbed = {
    title: t('today.title', { date: formatDay(day) }),
    description: lines(
      await describeStreak(t, context, guildId, day),
      `-# ${t('daily.next', { time: relativeTime((day + 1) * DAY) })}`,
    ),
    color: EMBED_COLOURS.brand,
  };
  const most = mayEmbed ? MOST_NAMED.embeds : MOST_NAMED.plain;
  const buttons = withDailies.map(({ game, title }) =>
    button(
      t('today.play', { game: say(t, title) }),
      PLAY.id({ game: game.name }),
      ButtonStyle.Primary,
    ),
  );
  const message = {
    embeds: [heading, ...withDailies.map((entry) => standingsOf(t, entry, found, most))],
    components: buttonRows(buttons),
  };
  return SEND[visibility](interaction, mayEmbed ? message : flatten(message));
}

export const today: Subcommand = {
  name: 'today',
  description: 'command.games.today',
  doorways: (['dailies', 'standings'] as const).map((page) => ({
    page,
    label: 'door.today',
    open: (tap, context) => showToday(tap, context, 'private'),
  })),
  run: (interaction, context) => showToday(interaction, context, 'public'),
};

export const playToday = onTap(PLAY, async (interaction, context, { game }) =>
  forGame(context.games, game).daily?.play(interaction, context),
);
