import { Command } from 'commander';
import { SECOND } from '../core/time.js';
import { hasSimd, NO_SIMD } from '../games/othello/engine/core.js';
import { readEnvironment } from './environment.js';
import { saveCompiledCode } from './loading.js';
import { runPlayground } from './playground.js';
import { tuneForServing, tuneForStarting } from './tuning.js';

/** However stuck Discord or the database is, the process is gone within five seconds. */
const LAST_MOMENT_MS = 4.5 * SECOND;

/** Aborts at the first SIGINT or SIGTERM. Later ones, such as npm passes on, change nothing. */
function watchSignals(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopping.abort());
  return stopping.signal;
}

function leaveSoon(message: string, code: number): void {
  setTimeout(() => {
    console.error(message);
    process.exit(code);
  }, LAST_MOMENT_MS);
}

async function runBot(): Promise<void> {
  tuneForStarting();
  const signal = watchSignals();
  const signalled = new Promise<null>((resolve) => {
    signal.addEventListener('abort', () => {
      leaveSoon('Stopped with work unfinished. The next start picks it up.', 0);
      resolve(null);
    });
  });

  // Loaded late, so that the help and a bad setting need not wait for discord.js.
  const { readConfig } = await import('../config.js');
  const config = readConfig(readEnvironment());
  const { createLog } = await import('../core/log.js');
  const { startBot } = await import('../app.js');

  const log = createLog(config.logLevel);
  if (!hasSimd()) log.warn(NO_SIMD);

  const bot = await startBot(config, { log, signal }).catch((error: unknown) => {
    if (signal.aborted) process.exit(0);
    throw error;
  });
  tuneForServing();
  saveCompiledCode();
  console.log(`Pinflip is online as ${bot.name}. Add it to a server with this link:`);
  console.log(bot.installLink);
  void bot.accountInstallLink().then((link) => {
    if (link !== null) console.log(`Or add it to your account, to play anywhere:\n${link}`);
  });

  const failure = await Promise.race([signalled, bot.cutOff]);
  if (failure !== null) leaveSoon(failure.message, 1);
  await bot.stop();
  if (failure !== null) throw failure;
  // A request that Discord is still holding back must not keep the process alive.
  process.exit(0);
}

/** What `pinflip` does with no command. */
export async function runBotOrPlayground(): Promise<void> {
  const { missingToken } = await import('../config.js');
  const missing = missingToken(readEnvironment());
  if (missing === null) return runBot();
  console.error(`${missing}\nUntil then, here is the playground.`);
  return runPlayground();
}

export const startCommand = new Command('start')
  .description('Run the bot, which needs DISCORD_TOKEN')
  .action(runBot);
