import { Command } from 'commander';

export const mastermindCommand = new Command('mastermind').description('Mastermind tools');
