import { Command } from 'commander';

export const othelloCommand = new Command('othello').description('Othello tools');
