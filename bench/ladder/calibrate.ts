import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { packageFile } from '../../src/core/package.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { LADDER_FILE, PATH, styleAt } from '../../src/games/othello/engine/ladder.js';
import { scoreOf, summarise, type Player } from '../engine/match.js';
import { stylePlayer } from '../engine/players.js';
import { journalled, WORK_OPTION } from './journal.js';
import { evenSteps, type Height } from './spacing.js';

interface Options {
  readonly games: number;
  readonly work: string;
  readonly out: string;
}

/** Matches for each step of a stretch. More than one follows the bends of the path. */
const MATCHES_A_STEP = 2;

const FIXED = PATH.flatMap(({ strength }, point) => (strength ? [{ strength, point }] : []));

async function calibrate({ games, work, out }: Options): Promise<void> {
  const engine = createEngine({ now: () => 0 });
  const play = journalled(work, PATH);
  const playerAt = (point: number): Player =>
    stylePlayer(engine, `point ${point.toFixed(3)}`, styleAt(point));

  async function survey(from: number, to: number, matches: number): Promise<Height[]> {
    let below = { point: from, elo: 0 };
    const heights = [below];
    for (let match = 1; match <= matches; match++) {
      const point = from + ((to - from) * match) / matches;
      const played = await play(playerAt(point), playerAt(below.point), games);
      console.error(summarise(played));
      // Half a game each way keeps a clean sweep finite.
      const won = scoreOf(played) * games + 0.5;
      below = { point, elo: below.elo + 400 * Math.log10(won / (games + 1 - won)) };
      heights.push(below);
    }
    return heights;
  }

  const points = [0];
  for (const [index, top] of FIXED.entries()) {
    const foot = FIXED[index - 1];
    if (foot === undefined) continue;
    const steps = top.strength - foot.strength;
    if (steps === 1) points.push(top.point);
    else {
      const heights = await survey(foot.point, top.point, steps * MATCHES_A_STEP);
      const elo = Math.round((heights.at(-1)?.elo ?? 0) / steps);
      console.log(`Strengths ${foot.strength} to ${top.strength}: ${elo} Elo points a step`);
      points.push(...evenSteps(heights, steps));
    }
  }
  writeFileSync(out, `[${points.join(', ')}]\n`);
}

await new Command('npm run calibrate --')
  .description('Space the strengths evenly. Run it again to go on after an interruption.')
  .option('--games <n>', 'games in each match', wholeNumber(2, 100_000), 600)
  .addOption(WORK_OPTION)
  .option('--out <file>', 'where the ladder goes', packageFile(LADDER_FILE))
  .action(calibrate)
  .parseAsync();
