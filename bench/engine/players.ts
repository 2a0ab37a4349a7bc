import { ownCpuMs } from '../../src/core/cpu.js';
import { pick, seededRandom, type Random } from '../../src/core/random.js';
import type { Engine } from '../../src/games/othello/engine/engine.js';
import type { PlayingStyle } from '../../src/games/othello/engine/ladder.js';
import { chooseInStyle, chooseMove } from '../../src/games/othello/engine/player.js';
import type { Skill } from '../../src/core/levels.js';
import { legalMoves, type Position } from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import type { Game, Player } from './match.js';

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

export function stylePlayer(
  engine: Engine,
  name: string,
  style: PlayingStyle,
  mostMs = Infinity,
): Player {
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
