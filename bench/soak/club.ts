import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/time.js';
import { BOT_PERMISSIONS, textOf } from '../../src/stand-in/index.js';
import type { Actor, ChannelHandle, MemberHandle, Turn } from '../../src/stand-in/index.js';
import { act, playGame, type Table } from './player.js';

/** Longer than a break and the pause after a thread was refused, with a kill or two on top. */
const PATIENCE_MS = 240 * SECOND;

/** Its time is too long to run out. An even field's host starts each round, and an odd one waits. */
function commandFor(field: number, season: string): string {
  const format = field < 4 ? 'format:round-robin' : 'rounds:2';
  return `/othello tournament time:120 ${format} pause:${field % 2 === 0} season:${season}`;
}

/** Holds one tournament in the table's channel, to its end or until a fault takes the channel. */
export async function holdTournament(
  table: Table,
  members: readonly MemberHandle[],
): Promise<void> {
  const { channel, bot, ledger } = table;
  const as = (
    member: MemberHandle | undefined,
    deed: (actor: Actor) => Promise<Turn>,
  ): Promise<Turn | null> =>
    act({ ...table, members: [member ?? table.members[0], table.members[1]] }, 0, deed);
  const games = new Map<string, Promise<void>>();
  let [underWay, idleSince] = [0, bot.uptime()];

  async function play(thread: ChannelHandle): Promise<void> {
    const [black, white] = thread.name
      .split(/: | – /)
      .slice(1)
      .map((name) => members.find((it) => it.name === name));
    if (black === undefined || white === undefined)
      throw new Error(`Nobody plays in ${thread.name}`);
    underWay += 1;
    await playGame({ ...table, channel: thread, members: [black, white] }, 'arranged');
    [underWay, idleSince] = [underWay - 1, bot.uptime()];
  }

  while (channel.exists()) {
    channel.setBotPermissions(BOT_PERMISSIONS);
    const message = channel
      .messages()
      .findLast(({ embeds, components }) => embeds.length + components.length > 0);
    const text = message ? textOf(message) : '';
    if (text.includes('Final standings')) break;
    if (underWay === 0 && bot.uptime() - idleSince > PATIENCE_MS) {
      ledger.incidents.push({ kind: 'stuck', detail: `tournament in channel ${channel.id}` });
      break;
    }
    if (message && text.includes('waits for the host')) {
      await as(members[0], (it) => it.tap(message, 'Start'));
    } else if (message && text.includes('The lobby closes')) {
      const absent = members.find(({ name }) => !text.includes(`**${name}**`));
      await as(absent ?? members[0], (it) => it.tap(message, absent ? 'Join' : 'Start'));
    } else if (message === undefined && games.size === 0) {
      const turn = await as(members[0], (it) =>
        it.type(commandFor(members.length, table.members[0].name)),
      );
      if (turn?.ephemeral) await as(members[0], (it) => it.tap(turn.message, 'Show it here'));
    } else if (message && underWay === 0 && bot.uptime() - idleSince > PATIENCE_MS / 8) {
      // A table that Discord refused to edit catches up when someone taps it.
      await as(members[0], (it) => it.tap(message, 'Table as CSV'));
    }
    for (const thread of channel.threads().filter(({ id }) => !games.has(id))) {
      games.set(thread.id, play(thread));
    }
    await sleep(table.thinkMs);
    await bot.whenUp();
  }
  await Promise.all(games.values());
}
