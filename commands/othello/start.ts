import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { DUEL_OPTIONS, startSubcommand } from '../shared/duel/start.js';
import type { Duel } from '../shared/duel/terms.js';
import { THREAD_OPTION } from '../shared/start.js';

const RANDOM_OPENING = '1';

export const OTHELLO_DUEL: Duel<OthelloSetup> = {
  game: othello,
  readVariant: (options) => (options.getBoolean('opening') ? RANDOM_OPENING : ''),
  variantOf: ({ opening }) => (opening.length > 0 ? RANDOM_OPENING : ''),
  async setUp({ pool, random }, variant) {
    if (variant !== RANDOM_OPENING) return { opening: [] };
    const opening = await pool.run('othelloOpening', { seed: random(2 ** 32) }, { lane: 'live' });
    return { opening: opening.map(formatSquare) };
  },
};

const { opponent, level, colour, clock, time, open } = DUEL_OPTIONS;

export const start = startSubcommand(OTHELLO_DUEL, 'command.othello.start', [
  opponent,
  level,
  colour,
  { type: 'boolean', name: 'opening', description: 'command.othello.start.opening' },
  clock,
  time,
  THREAD_OPTION,
  open,
]);
