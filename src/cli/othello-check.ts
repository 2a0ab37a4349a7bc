import { Command } from 'commander';

export const othelloCheckCommand = new Command('check');
