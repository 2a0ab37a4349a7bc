import { Argument, Command } from 'commander';
import { wholeNumber } from '../../src/cli/whole-number.js';
import { strengthOf, STRONGEST, WEAKEST, type Strength } from '../../src/core/levels.js';
import { createEngine } from '../../src/games/othello/engine/engine.js';
import { styleOf } from '../../src/games/othello/engine/ladder.js';
import { MOVE_MS } from '../../src/games/othello/engine/player.js';
import { ownCpuMs } from '../engine/cpu.js';
import { scoreOf, summarise, type Player } from '../engine/match.js';
import { levelPlayer, randomPlayer, stylePlayer } from '../engine/players.js';
import { autoPlayer, careersIn, SETTLED, stepAfter } from './auto.js';
import { journalled, WORK_OPTION } from './journal.js';
import { PEOPLE } from './people.js';

const PARTS = ['steps', 'auto', 'top'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  readonly games: number;
  readonly topGames: number;
  readonly percent: number;
  readonly members: number;
  readonly work: string;
}

const STRENGTHS = Array.from({ length: STRONGEST }, (_, index) => WEAKEST + index);
const EXPERT = strengthOf('expert');
/** Steps up to this one are cheap enough to play with all their effort. */
const LAST_IN_FULL = 18;
const AUTO_RIVALS = [1, 3, 5, 8, 10, 12, 15];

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

  async function step(upper: Player, lower: Player, count: number): Promise<void> {
    const games = await play(upper, lower, count);
    report(summarise(games), [scoreOf(games)], 0.58, 0.85);
  }

  if (parts.includes('steps')) {
    const weakest = await play(playerAt(WEAKEST), randomPlayer, options.games);
    report(summarise(weakest), [scoreOf(weakest)], 0, 0.499);
    for (const level of ['beginner', 'classic'] as const) {
      console.log(summarise(await play(levelPlayer(engine, level), randomPlayer, options.games)));
    }
    for (const upper of STRENGTHS.slice(1, EXPERT)) {
      await step(playerAt(upper), playerAt(upper - 1), options.games);
    }
  }

  for (const member of parts.includes('auto') ? [...PEOPLE, ...AUTO_RIVALS.map(playerAt)] : []) {
    const careers = careersIn(
      await play(member, autoPlayer(playerAt), options.members * SETTLED.to),
    );
    const shares = careers.map((games) => {
      const settled = games.slice(SETTLED.from - 1);
      return settled.filter(({ lead }) => lead > 0).length / settled.length;
    });
    const ends = careers.map(stepAfter).join(', ');
    const line = `${member.name} v auto: wins ${shares.map(percent).join(', ')}, ends at ${ends}`;
    report(line, shares, 0.4, 0.6);
  }

  for (const upper of parts.includes('top') ? STRENGTHS.slice(EXPERT) : []) {
    const at = upper > LAST_IN_FULL ? hurriedAt : playerAt;
    await step(at(upper), at(upper - 1), options.topGames);
  }
}

const GAMES = wholeNumber(2, 100_000);

export const ladderBench = new Command('ladder')
  .description('Play each strength against the one below, and scripted players against auto')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS, 'all'))
  .option('--games <n>', `games for each step up to ${EXPERT}`, GAMES, 400)
  .option('--top-games <n>', 'games for each step above it', GAMES, 100)
  .option('--percent <n>', `of their effort, above ${LAST_IN_FULL}`, wholeNumber(1, 100), 10)
  .option('--members <n>', 'times that each player starts anew at auto', wholeNumber(1, 100), 3)
  .addOption(WORK_OPTION)
  .action(measure);
