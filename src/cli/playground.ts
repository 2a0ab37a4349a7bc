import { Command } from 'commander';

export const playgroundCommand = new Command('playground').description(
  'Run the bot on a local stand-in for Discord',
);
