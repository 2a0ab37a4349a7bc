// An evening in many servers at once: members come, do one thing by taps as people do, and go.

import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../src/core/random.js';
import { ClientRefusal } from '../../src/stand-in/errors.js';
import { labelsOf, textOf } from '../../src/stand-in/index.js';
import type { Actor, ChannelHandle, Message, Turn } from '../../src/stand-in/index.js';
import type { Venue } from './venue.js';

export interface Evening {
  /** Of each first response, shortest first. */
  readonly latencies: readonly number[];
  readonly late: number;
  /** How many requests each pastime made. */
  readonly requests: ReadonlyMap<string, number>;
}

/** A member who has come for one pastime. */
interface Guest {
  type(line: string): Promise<Turn>;
  tap(message: Message | undefined, label: string): Promise<Turn>;
  /** Taps what is `wanted` on the newest message that offers any, so many times. */
  tapAlong(wanted: RegExp, times: number, where?: () => ChannelHandle | undefined): Promise<void>;
}

/** `crowd` gives so many members whom nobody has seen yet. */
type Pastime = (
  crowd: (count: number) => [Guest, ...Guest[]],
  channel: ChannelHandle,
) => Promise<unknown>;

const random = seededRandom(4);
const THINKING_MS = { least: 700, most: 2500 };
const SQUARE = /^[a-h][1-8]$/;
const KEY = /^(red|green|yellow|blue|white|dark|Submit|Guess)$/;
const EITHER = new RegExp(`${SQUARE.source}|${KEY.source}|^(Next|Try again|Start)$`);

const alone =
  (line: string, wanted: RegExp, times: number): Pastime =>
  async (crowd) => {
    const [guest] = crowd(1);
    await guest.type(line);
    await guest.tapAlong(wanted, times);
  };

async function gather([host, ...others]: [Guest, ...Guest[]], line: string): Promise<void> {
  const { message: lobby } = await host.type(line);
  // It came too late, which has been counted.
  if (lobby === undefined) return;
  for (const guest of others) await guest.tap(lobby, 'Join');
  await host.tap(lobby, 'Start');
}

const PASTIMES: Readonly<Record<string, Pastime>> = {
  door: alone('/games home', /^(Othello|Mastermind|Dailies|Puzzles|Learn|Standings|Home)$/, 10),
  pad: alone('/mastermind start private:true', KEY, 50),
  'shared pad': alone('/mastermind start', KEY, 50),
  'Othello puzzles': alone('/othello puzzle', EITHER, 20),
  'Mastermind puzzles': alone('/mastermind puzzle', EITHER, 30),
  lessons: alone('/othello learn', EITHER, 20),
  analysis: alone('/othello analyse', SQUARE, 12),
  async 'a game and its review'(crowd) {
    const [guest] = crowd(1);
    await guest.type('/othello start level:club');
    await guest.tapAlong(SQUARE, 20);
    await guest.type('/othello review');
    await guest.tapAlong(/^(Move \d+|Next mistake)/, 3);
  },
  async duel(crowd) {
    const players = crowd(2);
    const { message } = await players[0].type('/othello start open:true');
    await players[1]?.tap(message, 'Accept');
    for (let move = 0; move < 64; move += 1) await players[move % 2]?.tapAlong(SQUARE, 1);
  },
  async race(crowd) {
    const racers = crowd(4);
    await gather(racers, '/mastermind race time:1');
    await Promise.all(racers.map((it) => it.tapAlong(KEY, 30)));
  },
  async tournament(crowd, channel) {
    const players = crowd(4);
    await gather(players, '/othello tournament clock:1');
    const thread = (): ChannelHandle | undefined => channel.threads().at(-1 - random(2));
    await Promise.all(players.map((it) => it.tapAlong(SQUARE, 30, thread)));
  },
  async vote(crowd) {
    const voters = crowd(5);
    await voters[0].type('/othello vote minutes:1');
    await Promise.all(voters.map((it) => it.tapAlong(SQUARE, 30)));
  },
};

let visits = 0;

/** Runs every pastime in each of so many servers, over and over, each time with new members. */
export async function spendEvening(
  venue: Venue,
  servers: number,
  seconds: number,
): Promise<Evening> {
  const { discord } = venue;
  const endsAt = performance.now() + seconds * 1000;
  const latencies: number[] = [];
  const requests = new Map<string, number>();
  let late = 0;

  function guestAt(name: string, channel: ChannelHandle): Guest {
    const member = discord.member(`guest${(visits += 1)}`);
    async function timed(act: (actor: Actor) => Promise<Turn>, where = channel): Promise<Turn> {
      const turn = await act(member.in(where));
      latencies.push(turn.latency);
      requests.set(name, (requests.get(name) ?? 0) + 1);
      if (turn.kind === 'timeout') late += 1;
      if (turn.message && /went wrong/.test(textOf(turn.message)))
        throw new Error(`${name} failed`);
      return turn;
    }
    return {
      type: (line) => timed((it) => it.type(line)),
      tap: (message, label) => timed((it) => it.tap(message, label)),
      async tapAlong(wanted, times, where = () => channel) {
        for (let tap = 0; tap < times && performance.now() < endsAt; tap += 1) {
          await sleep(THINKING_MS.least + random(THINKING_MS.most - THINKING_MS.least));
          const place = where() ?? channel;
          const offered = (it: Message): string[] =>
            labelsOf(it).filter((label) => wanted.test(label));
          const message = member
            .in(place)
            .messages()
            .findLast((it) => offered(it).length > 0);
          if (message === undefined) continue;
          await timed((it) => it.tap(message, pick(offered(message), random)), place).catch(
            // The message may change under a finger.
            (error: unknown) => (error instanceof ClientRefusal ? null : Promise.reject(error)),
          );
        }
      },
    };
  }

  async function repeat(server: number, name: string, pastime: Pastime): Promise<void> {
    await sleep(random(THINKING_MS.most));
    while (performance.now() < endsAt) {
      const channel = discord.server(`evening${server}`).channel(`room${(visits += 1)}`);
      const guest = (): Guest => guestAt(name, channel);
      await pastime((count) => [guest(), ...Array.from({ length: count - 1 }, guest)], channel);
    }
  }

  const everywhere = Array.from({ length: servers }, (_, server) =>
    Object.entries(PASTIMES).map(([name, pastime]) => repeat(server, name, pastime)),
  );
  await Promise.all(everywhere.flat());
  await venue.calm();
  return { latencies: latencies.sort((a, b) => a - b), late, requests };
}
