import type { Log } from './core/log.js';
import type { Random } from './core/random.js';
import { mastermind, type MastermindSetup, type MastermindState } from './games/mastermind/game.js';
import { classicMove } from './games/othello/classic.js';
import { othello, type OthelloSetup, type OthelloState } from './games/othello/game.js';
import { isLevel } from './core/levels.js';
import { formatSquare } from './games/othello/square.js';
import type { Brain } from './match/opponent.js';
import type { Pool } from './workers/pool.js';

const LIVE = { lane: 'live' } as const;
/** Time for a row's pegs and pins to land before the next row is played. */
const ROW_MS = 2000;

/** How the computer plays each game. */
export function createBrains(pool: Pool, random: Random, log: Log): Brain[] {
  const othelloBrain: Brain<OthelloSetup, OthelloState> = {
    game: othello,
    pauseMs: 0,
    async choose({ position }, level) {
      // A computer with no level defends a puzzle.
      if (!isLevel(level))
        return formatSquare(await pool.run('othelloPerfect', { position }, LIVE));
      if (level === 'classic') return formatSquare(classicMove(position));
      try {
        const seed = random(2 ** 32);
        return formatSquare(await pool.run('othelloMove', { position, level, seed }, LIVE));
      } catch (error) {
        log.error({ error, level }, 'The engine failed, so the classic move stands in');
        return formatSquare(classicMove(position));
      }
    },
  };
  const mastermindBrain: Brain<MastermindSetup, MastermindState> = {
    game: mastermind,
    pauseMs: ROW_MS,
    choose: ({ variant, rows }) => pool.run('mastermindGuess', { variant, rows }, LIVE),
  };
  return [othelloBrain, mastermindBrain];
}
