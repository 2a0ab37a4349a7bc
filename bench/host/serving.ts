import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.js';
import { MINUTE, SECOND } from '../../src/core/time.js';
import { labelsOf, type Message, type Turn } from '../../src/stand-in/index.js';
import { randomHistory } from '../load/games.js';
import type { Venue } from '../load/venue.js';

const SCENERY = { channels: 50, roles: 40 };
const MOST_WAIT_MS = 3 * MINUTE;
const QUIET_CPU_MS = 20;

/** Servers call for no request, so only its CPU time tells when the bot has taken them in. */
async function quiet({ bot }: Venue): Promise<void> {
  for (let before = -Infinity; ; await sleep(2 * SECOND)) {
    const { cpuMs } = await bot.ask('vitals');
    if (cpuMs - before < QUIET_CPU_MS) return;
    before = cpuMs;
  }
}

export async function joinServers(venue: Venue, count: number): Promise<void> {
  for (let n = 0; n < count; n++) venue.discord.server(`quiet${n}`, { scenery: SCENERY });
  await quiet(venue);
}

/** Discord then sends every server again, on top of those that the bot holds. */
export async function loseSession(venue: Venue): Promise<void> {
  const { discord } = venue;
  discord.dropGateway({ resumable: false });
  await discord.until(() => discord.connectedShards().length > 0, MOST_WAIT_MS);
  await quiet(venue);
}

/** Waits until the answer has a button whose label fits. */
function offering({ discord }: Venue, turn: Turn, label: RegExp): Promise<Message> {
  return discord.until(() => {
    const message = turn.current();
    return message && labelsOf(message).some((it) => label.test(it)) && message;
  }, MOST_WAIT_MS);
}

export async function reviewGame(venue: Venue): Promise<void> {
  const { discord } = venue;
  const moves = randomHistory(60, seededRandom(3)).history.map(({ text }) => text);
  const pupil = discord.member('pupil').in(discord.channel('study'));
  await offering(
    venue,
    await pupil.type(`/othello review transcript:${moves.join('')}`),
    /^Retry$/,
  );
}

const SQUARE = /^[a-h][1-8]$/;

/** Plays random moves against `master`, each once it has replied to the last. */
export async function playMaster(venue: Venue, moves: number): Promise<void> {
  const { discord } = venue;
  const random = seededRandom(4);
  const rival = discord.member('rival').in(discord.channel('arena'));
  const start = await rival.type('/othello start level:master colour:black');
  let board = await offering(venue, start, SQUARE);
  for (let made = 0; made < moves; made++) {
    const squares = labelsOf(board).filter((label) => SQUARE.test(label));
    board = await offering(
      venue,
      await rival.type(`/othello move ${pick(squares, random)}`),
      SQUARE,
    );
  }
}
