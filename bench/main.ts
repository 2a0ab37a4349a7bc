import { Command } from 'commander';
import { engineBench } from './engine.js';
import { framesBench } from './frames.js';
import { solverBench } from './solver.js';

await new Command('npm run bench --')
  .addCommand(framesBench, { isDefault: true })
  .addCommand(engineBench)
  .addCommand(solverBench)
  .parseAsync();
