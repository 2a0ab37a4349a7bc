import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { strengthOf, STRONGEST, WEAKEST, type Strength } from '../../src/core/levels.js';
import { ownCpuMs } from '../../src/core/cpu.js';
import { seededRandom } from '../../src/core/random.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { styleOf } from '../../src/games/othello/engine/ladder.js';
import { evenOpening } from '../../src/games/othello/engine/openings.js';
import { MOVE_MS } from '../../src/games/othello/engine/player.js';
import { playMatch, scoreOf, summarise, type Player } from '../engine/match.js';
import { levelPlayer, randomPlayer, stylePlayer } from '../engine/players.js';
import { autoPlayer, careersIn, SETTLED, stepAfter } from './auto.js';
import { journalled, WORK_OPTION } from './journal.js';
import { PEOPLE } from './people.js';

const PARTS = ['steps', 'auto', 'top'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  readonly games: number;
  readonly topGames: number;
  readonly lastGames: number;
  readonly percent: number;
  readonly members: number;
  readonly work: string;
}

const STRENGTHS = Array.from({ length: STRONGEST }, (_, index) => WEAKEST + index);
/** The steps above this one cost too much for as many games. */
const LAST_CHEAP = 16;
const AUTO_RIVALS = [1, 3, 5, 7, 9, 11, 13, 15];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function report(line: string, shares: readonly number[], least: number, most: number): void {
  const isMet = shares.every((share) => share >= least && share <= most);
  console.log(isMet ? line : `${line}. MISSED: ${percent(least)} to ${percent(most)}`);
  if (!isMet) process.exitCode = 1;
}

async function measure(parts: readonly Part[], options: Options): Promise<void> {
  const engine = createEngine({ now: ownCpuMs });
  const play = journalled(options.work, STRENGTHS.map(styleOf));
  const playerAt = (strength: Strength): Player => levelPlayer(engine, strength);

  /** It has an engine to itself, or its opponent would make the top strength forget. */
  function hurriedAt(strength: Strength): Player {
    const share = options.percent / 100;
    const style = { ...styleOf(strength), nodes: share * styleOf(strength).nodes };
    const name = `${strength} at ${options.percent}%`;
    return stylePlayer(createEngine({ now: ownCpuMs }), name, style, share * MOVE_MS);
  }

  async function step(upper: Strength, count: number, at = playerAt): Promise<void> {
    // Two players who both play their best would repeat a few dozen games from the standard start.
    const openings =
      upper > strengthOf('expert')
        ? Array.from({ length: count / 2 }, (_, seed) => evenOpening(engine, seededRandom(seed)))
        : undefined;
    const games = await play(at(upper), at(upper - 1), count, openings);
    report(summarise(games), [scoreOf(games)], 0.58, 0.85);
  }

  if (parts.includes('steps')) {
    const weakest = await play(playerAt(WEAKEST), randomPlayer, options.games);
    report(summarise(weakest), [scoreOf(weakest)], 0, 0.499);
    for (const level of ['beginner', 'classic'] as const) {
      console.log(summarise(await play(levelPlayer(engine, level), randomPlayer, options.games)));
    }
    for (const upper of STRENGTHS.slice(1, LAST_CHEAP)) {
      await step(upper, options.games);
    }
  }

  for (const member of parts.includes('auto') ? [...PEOPLE, ...AUTO_RIVALS.map(playerAt)] : []) {
    // Not kept, since the journal knows nothing of auto's rule.
    const series = { openings: [[]], games: options.members * SETTLED.to };
    const careers = careersIn(await playMatch(member, autoPlayer(playerAt), series));
    const shares = careers.map((games) => {
      const settled = games.slice(SETTLED.from - 1);
      return settled.filter(({ lead }) => lead > 0).length / settled.length;
    });
    const ends = careers.map(stepAfter).join(', ');
    const line = `${member.name} v auto: wins ${shares.map(percent).join(', ')}, ends at ${ends}`;
    report(line, shares, 0.4, 0.6);
  }

  if (parts.includes('top')) {
    for (const upper of STRENGTHS.slice(LAST_CHEAP, -1)) {
      await step(upper, options.topGames);
    }
    await step(STRONGEST, options.lastGames, hurriedAt);
  }
}

const GAMES = wholeNumber(2, 100_000);

export const ladderBench = new Command('ladder')
  .description('Play each strength against the one below, and scripted players against auto')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS, 'all'))
  .option('--games <n>', `games for each step up to ${LAST_CHEAP}`, GAMES, 400)
  .option('--top-games <n>', 'games for each step above it', GAMES, 100)
  .option('--last-games <n>', 'games for the last step', GAMES, 40)
  .option('--percent <n>', 'of their effort that its players have', wholeNumber(1, 100), 20)
  .option('--members <n>', 'times that each player starts anew at auto', wholeNumber(1, 100), 3)
  .addOption(WORK_OPTION)
  .action(measure);
