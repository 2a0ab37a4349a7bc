import { join } from 'node:path';
import { startBot, type Surroundings } from '../app.js';
import { readConfig } from '../config.js';
import { drawLogo } from '../render/logo.js';
import type { Guest } from './playground.js';

/** The real bot. Its settings are made here, so that the operator's own never reach it. */
export const pinflip = (surroundings?: Partial<Surroundings>): Guest => ({
  name: 'Pinflip',
  avatar: drawLogo(),
  examples: ['/games home', '/mastermind guess rrgg', '/othello move d3'],
  start: ({ apiUrl, token, folder }) =>
    startBot(
      readConfig({
        DISCORD_TOKEN: token,
        DISCORD_API_URL: apiUrl,
        DATABASE_URL: join(folder, 'playground.db'),
        LOG_LEVEL: 'warn',
      }),
      surroundings,
    ),
});
