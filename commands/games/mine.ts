import { forGame } from '../../src/core/game.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { lines, relativeTime } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, type Outgoing } from '../../src/discord/messages/message.js';
import { dueAt } from '../../src/match/clocks.js';
import { isChallenge, isPrivate, seatOf, type Match } from '../../src/match/match.js';
import { isStillOpen } from '../../src/match/routing.js';
import { groupTitle } from '../shared/group/manage.js';
import { describeMatch } from './describe.js';
import { numberedPage } from './paging.js';

const TURN = defineControl('mine', 'page');

const PAGE_SIZE = 10;

/** In the list's order. The first two wait for the member. */
const STATES = ['your-move', 'your-answer', 'their-move', 'their-answer', 'locked'] as const;

function stateFor(match: Match, memberId: string): (typeof STATES)[number] {
  if (match.locked) return 'locked';
  if (isChallenge(match)) return match.hostId === memberId ? 'their-answer' : 'your-answer';
  return match.turn === seatOf(match, memberId) ? 'your-move' : 'their-move';
}

async function describeRunning(context: Context, match: Match, memberId: string): Promise<string> {
  const { t, games, presenter, mention } = context;
  const isOnClock = match.timeLimit.kind === 'clock' && !isChallenge(match) && !match.locked;
  const time = relativeTime(dueAt(match) ?? 0);
  const command =
    match.day === null ? forGame(games, match.game).resumedBy?.[match.purpose ?? ''] : 'daily';
  return lines(
    `${t(`mine.${stateFor(match, memberId)}`)} · ${describeMatch(t, games, match, memberId)}`,
    t(isOnClock ? 'board.deadline' : 'challenge.expires', { time }),
    // Discord does not keep a private message, so its command is the way back.
    command ? mention(`${match.game} ${command}`) : await presenter.link(match),
  );
}

/** A private match in a group has the group's deadline, and is reached from the group's message. */
async function describeListed(context: Context, match: Match, memberId: string): Promise<string> {
  const { t, games, store, presenter } = context;
  const group = match.group && isPrivate(match) ? await store.groups.get(match.group.id) : null;
  if (!group?.deadline) return describeRunning(context, match, memberId);
  return lines(
    `${t('mine.your-move')} · ${groupTitle(t, games, group)}`,
    t('board.deadline', { time: relativeTime(group.deadline) }),
    await presenter.link(group),
  );
}

async function pageMessage(context: Context, memberId: string, wanted: number): Promise<Outgoing> {
  const { t, store, now, mention } = context;
  const order = (match: Match): number => STATES.indexOf(stateFor(match, memberId));
  const running = (await store.matches.liveWith(memberId))
    .filter((it) => isStillOpen(it, now()))
    .sort((a, b) => order(a) - order(b) || (a.deadline ?? 0) - (b.deadline ?? 0));
  if (running.length === 0) {
    const commands = { help: mention('games help'), history: mention('games history') };
    return { content: t('mine.none', commands) };
  }

  const pages = Math.ceil(running.length / PAGE_SIZE);
  // Games can end between two taps.
  const page = Math.min(wanted, pages - 1);
  const shown = running.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const rows = await Promise.all(shown.map((it) => describeListed(context, it, memberId)));
  const embed = {
    title: t('mine.title'),
    description: rows.join('\n\n'),
    color: EMBED_COLOURS.brand,
  };
  return numberedPage(t, embed, { page, pages }, (to) => TURN.id({ page: to }));
}

export const mine: Subcommand = {
  name: 'mine',
  description: 'command.games.mine',
  run: async (interaction, context) =>
    replyPrivately(interaction, await pageMessage(context, interaction.user.id, 0)),
};

export const turnMinePage = onTap(TURN, async (interaction, context, { page }) =>
  rewrite(interaction, await pageMessage(context, interaction.user.id, Number(page))),
);
