import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../commands/index.js';
import { packageFile } from '../../src/core/package.js';
import { seededRandom } from '../../src/core/random.js';
import { FRAME_GAP_MS } from '../../src/discord/presenter/frames.js';
import { startStandIn, type StandIn } from '../../src/stand-in/index.js';
import type { Animation } from '../../src/store/settings.js';
import { openStore } from '../../src/store/store.js';
import { launchBot, type BotProcess, type Launch } from '../bot-process.js';
import { addFinishedMatches } from './archive.js';
import { matchAt, randomHistory, type Table } from './games.js';

export interface Plan {
  readonly bot: 'pinflip' | 'baseline';
  readonly games: number;
  readonly finished?: number;
  readonly animation?: Animation;
  /** Makes every game one against the computer, between its 10th and 40th moves. */
  readonly level?: string;
  readonly nodeOptions?: readonly string[];
}

/** A running bot with its games under way, each with a board in its channel. */
export interface Venue {
  readonly discord: StandIn;
  readonly bot: BotProcess;
  readonly tables: Table[];
  /** Waits until the bot has nothing left to send. */
  calm(): Promise<void>;
}

const TABLES_IN_A_SERVER = 10;
const BOARDS_ASKED_AT_ONCE = 8;

function layTables(discord: StandIn, { games, level }: Plan): Table[] {
  const random = seededRandom(1);
  return Array.from({ length: games }, (_, n) => {
    const channel = discord.server(`s${Math.floor(n / TABLES_IN_A_SERVER)}`).channel(`c${n}`);
    const members = [discord.member(`black${n}`), discord.member(`white${n}`)] as const;
    const actors = [members[0].in(channel), members[1].in(channel)] as const;
    const length = level === undefined ? random(60) : 10 + random(30);
    return { channel, members, actors, board: undefined, ...randomHistory(length, random) };
  });
}

async function prepare(
  plan: Plan,
  tables: readonly Table[],
  folder: string,
): Promise<Pick<Launch, 'command' | 'environment'>> {
  const path = join(folder, 'games');
  if (plan.bot === 'baseline') {
    const games = tables.map(({ channel, history }) => [
      channel.id,
      history.map(({ text }) => text),
    ]);
    writeFileSync(path, JSON.stringify(games));
    return { command: [packageFile('dist/bench/load/plain-bot.js'), path], environment: {} };
  }
  const store = await openStore(path, GAMES);
  for (const table of tables) {
    const match = matchAt(table, plan.level);
    await store.matches.insert(match);
    const unposted = { messageId: null, otherMessages: [], shownVersion: 0 };
    await store.boards.record(match.id, { ...unposted, status: 'done', version: match.version });
  }
  for (const serverId of new Set(tables.map(({ channel }) => channel.serverId ?? ''))) {
    await store.settings.change(serverId, { animation: plan.animation ?? 'steps' });
  }
  await store.close();
  if (plan.finished) addFinishedMatches(path, plan.finished);
  return { environment: { DATABASE_URL: path } };
}

async function askForBoards(tables: readonly Table[]): Promise<void> {
  const waiting = tables.values();
  const asker = async (): Promise<void> => {
    for (const table of waiting)
      table.board = (await table.actors[0].type('/othello board')).message;
  };
  await Promise.all(Array.from({ length: BOARDS_ASKED_AT_ONCE }, asker));
}

/** Sets a venue up, measures it, and leaves nothing behind. `PROFILE` names a folder for V8's CPU profiles. */
export async function atVenue<Figures>(
  plan: Plan,
  measure: (venue: Venue) => Promise<Figures>,
): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'pinflip-load-'));
  const discord = await startStandIn({ lean: true });
  let bot: BotProcess | undefined;
  let requests = 0;
  discord.watch(({ kind }) => void (requests += kind === 'request' ? 1 : 0));

  async function calm(): Promise<void> {
    for (let before = -1; before !== requests;) {
      before = requests;
      // An answer shows that the bot is not in the middle of drawing.
      await bot?.ask('vitals');
      await sleep(FRAME_GAP_MS + 200);
    }
  }

  try {
    const tables = layTables(discord, plan);
    const { PROFILE } = process.env;
    const profiling = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${PROFILE}`] : [];
    bot = launchBot(discord, {
      ...(await prepare(plan, tables, folder)),
      folder,
      nodeOptions: [...(plan.nodeOptions ?? []), ...profiling],
      // Warnings are what overload looks like. Anything worse is worth seeing.
      onLine: (line) => {
        if (/"level":[56]|^\w*Error/.test(line)) console.error(line);
      },
    });
    if (!(await bot.online)) throw new Error(`The ${plan.bot} process did not start`);
    await askForBoards(tables);
    await calm();
    return await measure({ discord, bot, tables, calm });
  } finally {
    await bot?.stop('SIGTERM');
    await discord.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
