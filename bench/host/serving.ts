import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.js';
import { MINUTE, SECOND } from '../../src/core/time.js';
import { labelsOf } from '../../src/stand-in/index.js';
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

export async function reviewGame({ discord }: Venue): Promise<void> {
  const moves = randomHistory(60, seededRandom(3)).history.map(({ text }) => text);
  const pupil = discord.member('pupil').in(discord.channel('study'));
  const asked = await pupil.type(`/othello review transcript:${moves.join('')}`);
  await discord.offering(asked, /^Retry$/, MOST_WAIT_MS);
}

const SQUARE = /^[a-h][1-8]$/;

/** Plays random moves against `master`, each once it has replied to the last. */
export async function playMaster({ discord }: Venue, moves: number): Promise<void> {
  const random = seededRandom(4);
  const rival = discord.member('rival').in(discord.channel('arena'));
  const start = await rival.type('/othello start level:master colour:black');
  let board = await discord.offering(start, SQUARE, MOST_WAIT_MS);
  for (let made = 0; made < moves; made++) {
    const squares = labelsOf(board).filter((label) => SQUARE.test(label));
    const moved = await rival.type(`/othello move ${pick(squares, random)}`);
    board = await discord.offering(moved, SQUARE, MOST_WAIT_MS);
  }
}
