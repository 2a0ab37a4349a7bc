import type { Skill } from '../../src/core/levels.js';
import type { Services } from '../../src/discord/interactions/context.js';
import { classicMove } from '../../src/games/othello/classic.js';
import { othello, type OthelloSetup, type OthelloState } from '../../src/games/othello/game.js';
import { nextAnswer } from '../../src/games/othello/practice/exercise.js';
import type { Position } from '../../src/games/othello/rules.js';
import { formatSquare, type Square } from '../../src/games/othello/square.js';
import type { Brain } from '../../src/match/opponent.js';
import type { Losses } from '../../src/match/vote/poll.js';

const LIVE = { lane: 'live' } as const;

interface View {
  readonly position: Position;
  readonly isPuzzle: boolean;
  /** An exercise comes with its replies. */
  readonly reply: Square | undefined;
}

export function othelloComputer({
  pool,
  random,
  log,
}: Pick<Services, 'pool' | 'random' | 'log'>): Brain<OthelloSetup, OthelloState, View> {
  async function chooseSquare(view: View, level: Skill | null): Promise<Square> {
    const { position, isPuzzle, reply } = view;
    if (reply !== undefined) return reply;
    // Only a puzzle is near enough to the end for a solve with no time limit.
    if (isPuzzle) return pool.run('othelloPerfect', { position }, LIVE);
    if (level === null) throw new Error('The computer has no level, and this is no puzzle');
    if (level === 'classic') return classicMove(position);
    try {
      return await pool.run('othelloMove', { position, level, seed: random(2 ** 32) }, LIVE);
    } catch (error) {
      log.error({ error, level }, 'The engine failed, so the classic move stands in');
      return classicMove(position);
    }
  }

  async function judge({ position }: View): Promise<Losses> {
    try {
      const [values] = await pool.run(
        'othelloJudge',
        { questions: [{ position, played: null }] },
        LIVE,
      );
      return Object.fromEntries(
        values?.moves.map((it) => [formatSquare(it.square), values.best.value - it.value]) ?? [],
      );
    } catch (error) {
      log.error({ error }, 'The engine failed, so these votes go unjudged');
      return {};
    }
  }

  return {
    game: othello,
    pauseFrames: 0,
    view: ({ position, goal }, { solution }) => ({
      position,
      isPuzzle: solution !== undefined,
      reply: nextAnswer(goal),
    }),
    choose: async (view, level) => formatSquare(await chooseSquare(view, level)),
    judge,
  };
}
