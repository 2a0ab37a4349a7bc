import { channelMention, type Guild } from 'discord.js';
import { knownChannel } from '../../src/discord/api/reach.js';
import { gameName, type GameEntry } from '../../src/discord/entry.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { chosenValue, defineControl, select } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import { joinList, lines, playerName, relativeTime } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import { isGroup, type Group } from '../../src/match/groups/group.js';
import { stop } from '../../src/match/lifecycle.js';
import type { Match } from '../../src/match/match.js';
import { groupLinkOf } from '../../src/match/modes.js';
import { chosenGame, gameOption } from '../shared/game-option.js';
import { cancelGroup, groupTitle, refuseInterference } from '../shared/group/manage.js';
import { refuseChange, refuseNoGame } from '../shared/refusals.js';
import { moderatesIn, requireAuthority } from './authority.js';

const END = defineControl('admin-end');

/** As many rows as fit in an embed in every language. */
const MOST_LISTED = 20;
const MOST_LABEL = 100;
const HALF_AN_EMOJI = /\p{Surrogate}$/u;

type Running = Match | Group;

const lastChangeOf = (it: Running): number => (isGroup(it) ? it.changedAt : it.movedAt);

const isPartOf = (it: Running, group: Running | undefined): boolean =>
  group !== undefined && !isGroup(it) && groupLinkOf(it)?.group === group.id;

const titleOf = ({ t, games }: Context, it: Running): string =>
  isGroup(it) ? groupTitle(t, games, it) : gameName(t, games, it.game);

/** The running games that the member may manage. Otherwise refuses and gives null. */
async function requireManaged(interaction: Repliable, context: Context): Promise<Running[] | null> {
  const guildId = await requireAuthority(interaction, context, 'moderate');
  if (guildId === null) return null;
  const { matches, groups } = context.store;
  const live = [...(await groups.liveInGuild(guildId)), ...(await matches.liveInGuild(guildId))];
  return live.filter(({ place }) => moderatesIn(interaction, place.channelId));
}

function listMessage(context: Context, guild: Guild | null, live: readonly Running[]): Outgoing {
  const { t } = context;
  if (live.length === 0) return { content: t('list.empty') };
  const listed = live
    // Groups first, or a tournament's own games would crowd it out.
    .toSorted(
      (a, b) => Number(isGroup(b)) - Number(isGroup(a)) || lastChangeOf(a) - lastChangeOf(b),
    )
    .slice(0, MOST_LISTED);
  const rows = listed.map((match, place) => {
    const players = isGroup(match)
      ? [t('group.players', { count: match.entrants.length })]
      : match.seats.map((player) => playerName(t, player));
    return `${place + 1}. ${t('list.row', {
      game: titleOf(context, match),
      channel: channelMention(match.place.channelId),
      players: joinList(t, players),
      time: relativeTime(lastChangeOf(match)),
    })}`;
  });
  const options = listed.map((match, place) => {
    const channel = knownChannel(guild, match.place.channelId)?.name ?? '';
    const label = `${place + 1}. ${titleOf(context, match)} ${channel && `#${channel}`}`;
    return { value: match.id, label: label.slice(0, MOST_LABEL).replace(HALF_AN_EMOJI, '').trim() };
  });
  const unlisted = live.length - listed.length;
  return {
    embeds: [
      {
        title: t('list.title', { count: live.length }),
        description: lines(...rows, unlisted > 0 && `\n${t('list.more', { count: unlisted })}`),
        color: EMBED_COLOURS.brand,
      },
    ],
    components: [row(select(END.id({}), t('list.end'), options))],
  };
}

async function stopMatch(
  interaction: Repliable,
  context: Context,
  match: Running,
  answer: (confirmation: string) => Promise<void>,
): Promise<void> {
  if (isGroup(match)) return cancelGroup(interaction, context, match, answer);
  if (await refuseInterference(interaction, context, match)) return;
  const { matches, presenter, games, t } = context;
  const ended = await matches.change(match, (it, now) => stop(it, interaction.user.id, now));
  if (!ended.ok) return refuseChange(interaction, context, ended.problem);
  const where = {
    game: gameName(t, games, match.game),
    channel: channelMention(match.place.channelId),
  };
  presenter.follow(ended.value, 'still');
  return answer(t('list.ended', where));
}

export const list: Subcommand = {
  name: 'list',
  description: 'command.admin.list',
  answer: 'private',
  async run(interaction, context) {
    const live = await requireManaged(interaction, context);
    if (live === null) return;
    await replyPrivately(interaction, listMessage(context, interaction.guild, live));
  },
};

export const end = (games: readonly GameEntry[]): Subcommand => ({
  name: 'end',
  description: 'command.admin.end',
  answer: 'private',
  options: [gameOption(games, 'command.admin.end.game')],
  async run(interaction, context) {
    if ((await requireAuthority(interaction, context, 'moderate')) === null) return;
    const { game } = chosenGame(interaction, context);
    const groups = await context.store.groups.live(interaction.channelId);
    const match =
      (await context.matches.inSlot(game, interaction.channelId)) ??
      groups.find((it) => it.game === game.name);
    if (match === undefined) return refuseNoGame(interaction, context, game.name);
    await stopMatch(interaction, context, match, (content) => replyPrivately(interaction, content));
  },
});

export const endFromList = onTap(END, async (interaction, context) => {
  const { t } = context;
  const live = await requireManaged(interaction, context);
  if (live === null) return;
  // Only a game that they may manage can be found this way, whatever id was sent.
  const match = live.find(({ id }) => id === chosenValue(interaction));
  const others = listMessage(
    context,
    interaction.guild,
    // A group's games end with it, though the steward may not have stopped them yet.
    live.filter((it) => it !== match && !isPartOf(it, match)),
  );
  const showList = (note: string): Promise<void> =>
    rewrite(interaction, { ...others, content: lines(note, others.content) });
  await (match
    ? stopMatch(interaction, context, match, showList)
    : showList(t('list.already-over')));
});
