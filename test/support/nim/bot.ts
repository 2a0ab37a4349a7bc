// The bot with a third game, as a process that a test can kill.

import { GAMES } from '../../../commands/index.js';
import { startBot } from '../../../src/app.js';
import { readConfig } from '../../../src/config.js';
import { nimEntry } from './entry.js';

const bot = await startBot(readConfig(process.env), { games: [...GAMES, nimEntry] });
console.log(bot.installLink);
