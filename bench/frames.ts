import { Command } from 'commander';

export const framesBench = new Command('frames');
