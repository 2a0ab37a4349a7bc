import { pick, seededRandom, type Random } from '../../src/core/random.js';
import { boardOf } from '../../src/games/othello/engine/board.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import type { Style } from '../../src/games/othello/engine/ladder.js';
import { chooseInStyle, chooseMove } from '../../src/games/othello/engine/player.js';
import { bestMove } from '../../src/games/othello/engine/search.js';
import type { Skill } from '../../src/core/levels.js';
import { legalMoves, type Position } from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import { ownCpuMs } from './cpu.js';
import { msPerMove, type Game, type Player } from './match.js';

type Choose = (position: Position, random: Random, games: readonly Game[]) => Square;

export function inProcess(name: string, choose: Choose): Player {
  return {
    name,
    sit({ games, colour }) {
      const random = seededRandom(2 * games.length + Number(colour === 'black'));
      let cpuMs = 0;
      return {
        move(position) {
          const start = ownCpuMs();
          const square = choose(position, random, games);
          cpuMs += ownCpuMs() - start;
          return square;
        },
        leave: () => cpuMs,
      };
    },
  };
}

export const randomPlayer = inProcess('random', (position, random) =>
  pick(legalMoves(position), random),
);

export function stylePlayer(engine: Engine, name: string, style: Style, mostMs = Infinity): Player {
  return inProcess(name, (position, random) =>
    chooseInStyle(engine, position, style, random, (wantedMs) => Math.min(wantedMs, mostMs)),
  );
}

/** A level or a strength as the bot plays it. */
export function levelPlayer(engine: Engine, skill: Skill): Player {
  return inProcess(String(skill), (position, random) =>
    chooseMove(engine, position, skill, random),
  );
}

export function timedPlayer(engine: Engine, ms: number): Player {
  return inProcess(
    `Pinflip at ${ms} ms`,
    (position) => bestMove(engine, boardOf(position), { ms: () => ms }).square,
  );
}

/** Plain moves and the last of a game take little time, so the limit is this many times the mean. */
const LIMIT_OVER_MEAN = 4.3;
/** When all its time counts, as on a clock for the whole game, it pays to stop early more often. */
const HASTE = 2;
const FIRST_GUESS_MS = 10;

/** As the first player, it keeps its mean CPU time a move level with the second player's. */
export function matchingPlayer(engine: Engine): Player {
  return inProcess('Pinflip at equal time', (position, _, games) => {
    const own = msPerMove(games.map((game) => game.first));
    const peer = msPerMove(games.map((game) => game.second));
    const correction = Math.min(1.3, (peer / own) ** 8);
    const ms =
      games.length === 0 ? FIRST_GUESS_MS : LIMIT_OVER_MEAN * peer * Math.max(0.7, correction);
    return bestMove(engine, boardOf(position), { ms: () => ms }, HASTE).square;
  });
}
