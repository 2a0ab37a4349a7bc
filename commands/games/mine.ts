import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { defineControl, spread } from '../../src/discord/interactions/control.js';
import { doorButton } from '../../src/discord/interactions/door.js';
import { replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { lines, relativeTime } from '../../src/discord/messages/format.js';
import { EMBED_COLOURS, row, type Outgoing } from '../../src/discord/messages/message.js';
import type { Subject } from '../../src/discord/presenter/placement.js';
import { dueAt } from '../../src/match/clocks.js';
import { isGroup, isLobby } from '../../src/match/groups/group.js';
import { isChallenge } from '../../src/match/match.js';
import { publicFaceOf } from '../shared/describe.js';
import { numberedPage } from './paging.js';
import { describeRunning, resumeButtons, runningFor } from './running.js';

/** With no `page`, it opens the list in a message of its own. */
export const MINE = defineControl('mine', 'page');

/** As many as have room for a button each, two in a row, above the row that turns the page. */
const PAGE_SIZE = 8;

/** When it closes, and where it is. A private match in a group goes by the group in both. */
async function describeWhereabouts(context: Context, subject: Subject): Promise<string> {
  const { t, presenter } = context;
  const face = isGroup(subject) ? subject : await publicFaceOf(context, subject);
  const shown = face ?? subject;
  const isOnClock = isGroup(shown)
    ? !isLobby(shown)
    : shown.timeLimit.kind === 'clock' && !isChallenge(shown) && !shown.locked;
  const time = relativeTime((isGroup(shown) ? shown.deadline : dueAt(shown)) ?? 0);
  return lines(
    t(isOnClock ? 'board.deadline' : 'challenge.expires', { time }),
    face && (await presenter.link(face)),
  );
}

async function pageMessage(context: Context, memberId: string, wanted: number): Promise<Outgoing> {
  const { t, mention } = context;
  const running = await runningFor(context, memberId);
  if (running.length === 0) {
    const commands = { help: mention('games help'), history: mention('games history') };
    return { content: t('mine.none', commands), components: [row(doorButton(t))] };
  }

  const pages = Math.ceil(running.length / PAGE_SIZE);
  // Games can end between two taps.
  const page = Math.min(wanted, pages - 1);
  const shown = running.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const rows = await Promise.all(
    shown.map(async (it) =>
      lines(describeRunning(context, it, memberId), await describeWhereabouts(context, it.subject)),
    ),
  );
  const embed = {
    title: t('mine.title'),
    description: rows.join('\n\n'),
    color: EMBED_COLOURS.brand,
  };
  const message = numberedPage(t, embed, { page, pages }, (to) => MINE.id({ page: to }));
  const buttons = spread(resumeButtons(context, shown), 2).map((it) => row(...it));
  return { ...message, components: [...buttons, ...(message.components ?? [])] };
}

export const mine: Subcommand = {
  name: 'mine',
  description: 'command.games.mine',
  run: async (interaction, context) =>
    replyPrivately(interaction, await pageMessage(context, interaction.user.id, 0)),
};

export const turnMinePage = onTap(MINE, async (interaction, context, { page }) =>
  (page === '' ? replyPrivately : rewrite)(
    interaction,
    await pageMessage(context, interaction.user.id, Number(page)),
  ),
);
