import { randomBytes } from 'node:crypto';
import { SEATS } from '../../src/core/game.js';
import { pick, seededRandom, type Random } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { DAY } from '../../src/core/time.js';
import { flippingScenes } from '../../src/games/othello/animation.js';
import { othello, seatOfColour } from '../../src/games/othello/game.js';
import { legalMoves, play, START, type Position } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { accept, create } from '../../src/match/lifecycle.js';
import { memberAt, type Match, type Move, type Player } from '../../src/match/match.js';
import type { Actor, ChannelHandle, MemberHandle, Message } from '../../src/stand-in/index.js';

/** A channel with a game of Othello, and what its players know of it. */
export interface Table {
  readonly channel: ChannelHandle;
  /** Black, then White. */
  readonly members: readonly [MemberHandle, MemberHandle];
  readonly actors: readonly [Actor, Actor];
  /** The moves made before the bot started. */
  readonly history: readonly Omit<Move, 'by'>[];
  position: Position;
  board: Message | undefined;
}

/** Random moves from the start, up to `length`, stopping short of a move that ends the game. */
export function randomHistory(length: number, random: Random): Pick<Table, 'history' | 'position'> {
  const history: Omit<Move, 'by'>[] = [];
  let position = START;
  while (history.length < length) {
    const ply = unwrap(play(position, pick(legalMoves(position), random)));
    if (ply.after.turn === null) break;
    history.push({ text: formatSquare(ply.square), seat: seatOfColour(ply.colour) });
    position = ply.after;
  }
  return { history, position };
}

/** The mean pictures of a move with none shed. Flips that all touch the new disc take one stage. */
export function picturesInFull(): number {
  const random = seededRandom(1);
  const plies = Array.from({ length: 200 }, () => randomHistory(60, random).history).flatMap(
    (history) => othello.start({ opening: history.map(({ text }) => text) }).plies,
  );
  return 2 + plies.reduce((sum, ply) => sum + flippingScenes(ply, 2).length, 0) / plies.length;
}

/** The table's game as the bot would have saved it. With a level, the side not to move is the computer. */
export function matchAt({ channel, members, history, position }: Table, level?: string): Match {
  const now = Date.now();
  const mover = seatOfColour(position.turn ?? 'black');
  const seats = SEATS.map((seat): Player =>
    level !== undefined && seat !== mover
      ? { kind: 'computer', level }
      : { kind: 'member', id: members[seat].id },
  ) as [Player, Player];
  const hostId = members[mover].id;
  const opened = create(
    othello,
    {
      id: randomBytes(8).toString('hex'),
      place: {
        guildId: channel.serverId ?? null,
        channelId: channel.id,
        locale: 'en-US',
        hasBot: true,
      },
      terms: {
        setup: { opening: [] },
        seats,
        hostId,
        timeLimit: { kind: 'idle', ms: DAY },
        mode: { kind: 'channel' },
      },
    },
    now,
  );
  const guest = members[mover === 0 ? 1 : 0].id;
  const begun = level === undefined ? unwrap(accept(othello, opened, guest, now)) : opened;
  const moves = history.map((made) => ({ ...made, by: memberAt(begun, made.seat) }));
  return { ...begun, moves, turn: mover };
}
