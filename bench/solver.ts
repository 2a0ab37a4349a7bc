import { Command } from 'commander';

export const solverBench = new Command('solver');
