import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from 'discord.js';
import { COMMANDS } from '../commands/index.js';
import { createBrains } from './brains.js';
import type { Config } from './config.js';
import { createLog, type Log } from './core/log.js';
import { startLoop, type Loop } from './core/loop.js';
import { watchPressure } from './core/pressure.js';
import { secureRandom, type Random } from './core/random.js';
import { SECOND, type Clock } from './core/time.js';
import { messageOf, UserError } from './core/user-error.js';
import { mastermindView } from './discord/boards/mastermind.js';
import { othelloView } from './discord/boards/othello.js';
import type { BoardView } from './discord/boards/view.js';
import { catchUp } from './discord/catch-up.js';
import { createChores } from './discord/chores.js';
import {
  createChannelRest,
  createClient,
  isOnline,
  logIn,
  shardsOf,
  whenCutOff,
} from './discord/client.js';
import { createCourier } from './discord/courier.js';
import { createLookFor } from './discord/look.js';
import { installLink } from './discord/permissions.js';
import { createPlaces } from './discord/places.js';
import { createPresenter } from './discord/presenter.js';
import { createRegistry } from './discord/registry.js';
import { createRouter } from './discord/router.js';
import { createOpponent } from './match/opponent.js';
import { createMatchService } from './match/service.js';
import { createSweeper } from './match/sweeper.js';
import { openStore } from './store/store.js';
import { createPool } from './workers/pool.js';

const VIEWS: readonly BoardView[] = [mastermindView, othelloView];

/** Work in hand gets this long to finish, which keeps a whole stop inside five seconds. */
const GRACE_MS = 3.5 * SECOND;

/** What tests replace. */
export interface Surroundings {
  readonly now: Clock;
  readonly random: Random;
  readonly log: Log;
  /** The least time between two edits of a board. */
  readonly frameGapMs: number;
  readonly sweepPauseMs: number;
  readonly isUnderPressure: () => boolean;
  /** Gives up a start that is still under way. */
  readonly signal: AbortSignal;
}

export interface Bot {
  readonly name: string;
  readonly installLink: string;
  /** Resolves if Discord cuts the bot off for good, as when its token is revoked. */
  readonly cutOff: Promise<UserError>;
  stop(): Promise<void>;
}

export async function startBot(config: Config, given: Partial<Surroundings> = {}): Promise<Bot> {
  const { now = Date.now, random = secureRandom, log = createLog(config.logLevel) } = given;
  const { frameGapMs = 500, sweepPauseMs = 2 * SECOND, isUnderPressure = watchPressure() } = given;
  const games = VIEWS.map(({ game }) => game);

  const store = await openStore(config.databaseUrl);
  const pool = createPool({ size: config.workers });
  const client = createClient(config, log);
  const channels = createChannelRest(config);
  const registry = createRegistry(COMMANDS, log);

  const matches = createMatchService({
    storage: store.matches,
    now,
    onReplaced: (match) => presenter.follow(match, 'still'),
  });
  const places = createPlaces({ games, matches, store, log });
  const presenter = createPresenter({
    views: VIEWS,
    lookFor: createLookFor(store, log),
    courier: createCourier({ webhooks: client.rest, channels, now }),
    storage: store.boards,
    gapMs: frameGapMs,
    inHurry: isUnderPressure,
    onChannelGone: places.channelGone,
    log,
  });
  const opponent = createOpponent({
    brains: createBrains(pool, random, log),
    matches,
    onMoved: presenter.followReply,
    log,
  });
  const services = {
    store,
    matches,
    opponent,
    presenter,
    pool,
    channels,
    now,
    random,
    log,
    ...registry.directory,
  };
  const route = createRouter({
    commands: COMMANDS,
    services,
    afterCommand: (interaction, context) => catchUp(games, interaction, context),
  });

  const loops: Loop[] = [];
  const handling = new Set<Promise<void>>();
  places.watch(client);
  client.on(Events.InteractionCreate, (interaction) => {
    const handled = route(interaction).finally(() => handling.delete(handled));
    handling.add(handled);
  });

  async function finishWork(): Promise<void> {
    await Promise.all([...loops.map((loop) => loop.stop()), ...handling]);
    opponent.stop();
    await presenter.drain();
  }

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.race([finishWork(), sleep(GRACE_MS, undefined, { ref: false })]);
    opponent.stop();
    await Promise.all([client.destroy(), pool.close()]);
    await store.close();
  }

  try {
    const online = await logIn(client, config);
    const cutOff = whenCutOff(client);
    const sweep = createSweeper({
      storage: store.sweeps,
      matches,
      opponent,
      shards: shardsOf(online),
      now,
      isOnline: () => isOnline(client),
      isShowing: presenter.isShowing,
      show: (match) =>
        match.ending?.reason === 'clock'
          ? presenter.repost(match)
          : presenter.follow(match, 'still'),
    });
    loops.push(startLoop('sweep', sweep, { pauseMs: sweepPauseMs, log }));

    const chores = createChores(services, online);
    loops.push(startLoop('chores', chores, { pauseMs: 15 * sweepPauseMs, log }));

    await registry.register(channels, online.application.id).catch((error: unknown) => {
      throw new UserError(`Cannot register the commands: ${messageOf(error)}`);
    });
    const link = installLink(online.application.id);
    return { name: online.user.username, installLink: link, cutOff, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
