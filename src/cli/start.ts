import { Command } from 'commander';
import { readEnvironment } from './environment.js';

export async function runBot(): Promise<void> {
  // Loaded late, so that the other commands start without discord.js.
  const { readConfig } = await import('../config.js');
  const config = readConfig(readEnvironment());
  const { startBot } = await import('../app.js');

  const bot = await startBot(config);
  const signalled = new Promise<null>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => resolve(null));
  });
  console.log(`Pinflip is online as ${bot.name}. Add it to a server with this link:`);
  console.log(bot.installLink);

  const failure = await Promise.race([signalled, bot.cutOff]);
  await bot.stop();
  if (failure !== null) throw failure;
  // A request that Discord is still holding back must not keep the process alive.
  process.exit(0);
}

export const startCommand = new Command('start')
  .description('Run the bot, which needs DISCORD_TOKEN')
  .action(runBot);
