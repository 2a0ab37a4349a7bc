import { Command } from 'commander';
import { coachBench } from './coach.js';
import { deductionsBench } from './deductions.js';
import { engineBench } from './engine.js';
import { formatsBench } from './formats.js';
import { framesBench } from './frames.js';
import { historyBench } from './history.js';
import { hostBench } from './host/command.js';
import { ladderBench } from './ladder/command.js';
import { leaderboardBench } from './leaderboard.js';
import { loadBench, runLoad } from './load/command.js';
import { solverBench } from './solver.js';
import { tournamentsBench } from './tournaments.js';
import { uploadsBench } from './uploads.js';

const quickBench = new Command('quick')
  .description('frames, and then load with --quick')
  .action(async () => {
    await framesBench.parseAsync([], { from: 'user' });
    await runLoad([], { quick: true });
  });

await new Command('npm run bench --')
  .addCommand(quickBench, { isDefault: true })
  .addCommand(framesBench)
  .addCommand(loadBench)
  .addCommand(hostBench)
  .addCommand(uploadsBench)
  .addCommand(engineBench)
  .addCommand(ladderBench)
  .addCommand(solverBench)
  .addCommand(deductionsBench)
  .addCommand(coachBench)
  .addCommand(formatsBench)
  .addCommand(leaderboardBench)
  .addCommand(tournamentsBench)
  .addCommand(historyBench)
  .parseAsync();
