import { Command } from 'commander';

export const engineBench = new Command('engine');
