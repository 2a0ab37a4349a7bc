import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'discord.js';
import { commandsFor, GAMES } from '../commands/index.js';
import type { Config } from './config.js';
import type { Rate } from './core/allowance.js';
import { watchAwake } from './core/awake.js';
import { createLog, type Log } from './core/log.js';
import { startLoop, type Loop } from './core/loop.js';
import { VERSION } from './core/package.js';
import { watchPressure } from './core/pressure.js';
import { secureRandom, type Random } from './core/random.js';
import { SECOND, type Clock } from './core/time.js';
import { messageOf, UserError } from './core/user-error.js';
import {
  createChannelRest,
  createClient,
  isOnline,
  logIn,
  shardsOf,
  whenCutOff,
} from './discord/api/client.js';
import { installLink } from './discord/api/permissions.js';
import { createPulse } from './discord/api/pulse.js';
import { groupKindsOf, taskFilesOf, type GameEntry } from './discord/entry.js';
import { createCaches } from './discord/interactions/caches.js';
import type { Services } from './discord/interactions/context.js';
import { watchDoubleTaps } from './discord/interactions/double-tap.js';
import { createRecentNames } from './discord/interactions/names.js';
import { listen } from './discord/interactions/queue.js';
import { createRouter, type Router } from './discord/interactions/router.js';
import { createStyleFor } from './discord/messages/style.js';
import { FRAME_GAP_MS } from './discord/presenter/frames.js';
import { createPresenter } from './discord/presenter/presenter.js';
import { createSpeaker } from './discord/sound/speaker.js';
import { createAnnouncer } from './discord/upkeep/announcements.js';
import { createArchiving } from './discord/upkeep/archiving.js';
import { catchUp } from './discord/upkeep/catch-up.js';
import { dailyResults } from './discord/upkeep/daily-posts.js';
import { checkPlace, createPlaces, type Places } from './discord/upkeep/places.js';
import { createPosts } from './discord/upkeep/posts.js';
import { weeklyRecap } from './discord/upkeep/recap.js';
import { createRegistry, type Registry } from './discord/upkeep/registry.js';
import { createReminders } from './discord/upkeep/reminders.js';
import { createRetention } from './discord/upkeep/retention.js';
import { createThreadOpener } from './discord/upkeep/threads.js';
import { forKind, isGroup } from './match/groups/group.js';
import { createGroupService } from './match/groups/service.js';
import { createSteward } from './match/groups/steward.js';
import { createOpponent } from './match/opponent.js';
import { createPresence, type Pulse } from './match/presence.js';
import { reportSaves } from './match/report-saves.js';
import { createMatchService } from './match/service.js';
import { createSweeper, isNews } from './match/sweeper.js';
import { createTimekeeper } from './match/timekeeper.js';
import { findAccountInstallLink } from './operations/application.js';
import { FLOOD_RATE } from './operations/flood.js';
import { waitToLogIn } from './operations/logins.js';
import type { Counts } from './operations/metrics.js';
import { openStore, type Store } from './store/store.js';
import { createPool } from './workers/pool.js';
import { createQuotas } from './workers/quotas.js';
import { createThread, type Thread } from './workers/thread.js';

/** Work in hand gets this long to finish, which keeps a whole stop inside five seconds. */
const GRACE_MS = 3.5 * SECOND;

/** What tests replace. */
export interface Surroundings {
  readonly games: readonly GameEntry[];
  readonly now: Clock;
  /** Where this does not keep step with `now`, the bot was away. */
  readonly awake: Clock;
  readonly random: Random;
  readonly log: Log;
  /** The least time between two edits of a board. */
  readonly frameGapMs: number;
  readonly sweepPauseMs: number;
  readonly isUnderPressure: () => boolean;
  readonly floodRate: Rate;
  readonly newThread: () => Thread;
  /** Gives up a start that is still under way. */
  readonly signal: AbortSignal;
}

export interface Bot {
  readonly name: string;
  readonly installLink: string;
  readonly accountInstallLink: () => Promise<string | null>;
  /** Resolves if Discord cuts the bot off for good, as when its token is revoked. */
  readonly cutOff: Promise<UserError>;
  /** Does a round of the sweeper and of each chore at once, so that tests need not wait for one. */
  runUpkeep(): Promise<void>;
  stop(): Promise<void>;
}

/** The parts, joined up but not yet connected to Discord. */
interface Parts {
  readonly services: Services;
  readonly client: Client;
  readonly registry: Registry;
  readonly places: Places;
  readonly counts: Counts;
  readonly pulse: Pulse;
  readonly route: Router;
}

function withDefaults(config: Config, given: Partial<Surroundings>): Surroundings {
  return {
    games: GAMES,
    now: Date.now,
    // These two start timers that never stop.
    awake: given.awake ?? watchAwake(),
    isUnderPressure: given.isUnderPressure ?? watchPressure(),
    random: secureRandom,
    log: createLog(config.logLevel),
    frameGapMs: FRAME_GAP_MS,
    sweepPauseMs: 2 * SECOND,
    floodRate: FLOOD_RATE,
    newThread: createThread,
    signal: new AbortController().signal,
    ...given,
  };
}

function assemble(config: Config, store: Store, surroundings: Surroundings): Parts {
  const { games, now, random, log, frameGapMs, isUnderPressure, floodRate } = surroundings;
  const rules = games.map(({ game }) => game);
  const commands = commandsFor(games);
  const pool = createPool(config.workers, taskFilesOf(games), surroundings.newThread);
  const client = createClient(config, log);
  const channels = createChannelRest(config);
  const registry = createRegistry(commands, log);
  const counts = { framesShed: 0, floods: 0 };

  const pulse = createPulse(client, now);

  const hurried = createChannelRest(config, { retries: 0, rejectOnRateLimit: () => true });
  const speaker = createSpeaker({ games, client, channels, hurried, frameGapMs, now, log });

  const names = createRecentNames();
  const matches = createMatchService({
    storage: reportSaves(store.matches, speaker.hear),
    nameOf: names.nameOf,
    now,
    onReplaced: (match) => presenter.follow(match, 'still'),
    onGroupNews: (id) => void steward.follow(id),
  });
  const kinds = groupKindsOf(games);
  const groups = createGroupService(store.groups, now);
  const places = createPlaces({ games: rules, matches, groups, store, log });
  const presenter = createPresenter({
    views: games.map(({ board }) => board),
    styleFor: createStyleFor(client, store, log),
    matches: store.matches,
    kinds,
    groups: store.groups,
    webhooks: client.rest,
    channels,
    now,
    storage: store.boards,
    gapMs: frameGapMs,
    // Frames give way before the computer's strength does.
    inHurry: () => isUnderPressure() || pool.isCrowded(),
    onFramesShed: (count) => void (counts.framesShed += count),
    ...createTimekeeper({ matches, show: (match) => presenter.follow(match, 'still'), log }),
    onChannelGone: places.channelGone,
    log,
  });
  const opponent = createOpponent({
    brains: games.map((entry) => entry.computer({ pool, random, log })),
    frameGapMs,
    matches,
    onMoved: presenter.followReply,
    log,
  });
  const rest = createChannelRest(config, { retries: 0 });
  const steward = createSteward({
    rules: kinds,
    storage: store,
    matches,
    openThread: createThreadOpener({ kinds, client, rest, store, now, log }),
    setUp: (group, fixture) => forKind(kinds, group).setUp?.(pool, group, fixture),
    announce: createAnnouncer({ kinds, channels, store, link: (it) => presenter.link(it), log }),
    show: (subject) => presenter.follow(subject, 'still'),
    now,
    log,
  });
  const services = {
    games,
    names,
    presence: createPresence({ storage: store.sweeps, pulse, now, awake: surroundings.awake }),
    cacheOf: createCaches(),
    isDoubleTap: watchDoubleTaps(),
    quotas: createQuotas(now),
    store,
    matches,
    opponent,
    groups,
    steward,
    presenter,
    speaker,
    pool,
    channels,
    now,
    random,
    log,
    ...registry.directory,
  };
  const route = createRouter({
    commands,
    services,
    afterAnswer: (interaction, context) => catchUp(rules, interaction, context),
    floodRate,
    onFlood: () => void (counts.floods += 1),
  });
  places.watch(client);
  return { services, client, registry, places, counts, pulse, route };
}

function startUpkeep(services: Services, client: Client<true>, pauseMs: number): Loop[] {
  const { store, matches, opponent, groups, steward, presenter, log } = services;
  const sweep = createSweeper({
    storage: store.sweeps,
    matches,
    opponent,
    groups,
    steward,
    shards: shardsOf(client),
    log,
    presence: services.presence,
    checkPlace: (match) => checkPlace(client, services.channels, match),
    wasShown: async ({ id, version }) => (await store.boards.get(id))?.shownVersion === version,
    isShowing: presenter.isShowing,
    show: (match) =>
      !isGroup(match) && isNews(match) ? presenter.repost(match) : presenter.follow(match, 'still'),
  });
  // Each in a loop of its own, so that one that is slow or failing holds up no other.
  const startChore = (name: string, round: () => Promise<void>): Loop =>
    startLoop(name, async () => (isOnline(client) ? round() : undefined), {
      pauseMs: 15 * pauseMs,
      log,
    });
  const sweeping = startLoop('sweep', sweep, { pauseMs, log });
  const remind = createReminders(services, client);
  return [
    // Within reach and after a sweep, so that any downtime has been added to the deadlines.
    startChore('reminders', async () => {
      await sweeping.runNow();
      if (services.presence.isUnbroken()) await remind();
    }),
    sweeping,
    startChore('sound', services.speaker.leaveIdle),
    startChore('archiving', createArchiving(services, client)),
    startChore('retention', createRetention(services, client)),
    startChore('daily posts', createPosts(services, client, dailyResults(services))),
    startChore('recaps', createPosts(services, client, weeklyRecap(services))),
  ];
}

export async function startBot(config: Config, given: Partial<Surroundings> = {}): Promise<Bot> {
  const surroundings = withDefaults(config, given);
  const { log, signal } = surroundings;
  const store = await openStore(config.databaseUrl, surroundings.games, config.databasePoolSize);
  const { services, client, registry, places, counts, pulse, route } = assemble(
    config,
    store,
    surroundings,
  );
  const { channels, opponent, presenter, pool } = services;

  const cutOff = whenCutOff(client, channels);
  const listener = listen(client, route);
  const loops: Loop[] = [];
  let stopProbes: (() => void) | undefined;

  async function finishWork(): Promise<void> {
    await Promise.all([listener, ...loops].map((it) => it.stop()));
    opponent.stop();
    await services.steward.stop();
    await presenter.drain();
    await places.drain();
  }

  async function runUpkeep(): Promise<void> {
    await Promise.all(loops.map((loop) => loop.runNow()));
  }

  async function stop(): Promise<void> {
    stopProbes?.();
    registry.stop();
    services.speaker.stop();
    await Promise.race([finishWork(), sleep(GRACE_MS, undefined, { ref: false })]);
    opponent.stop();
    await Promise.all([client.destroy(), pool.close()]);
    await store.close();
  }

  try {
    if (config.httpPort !== null) {
      // Loaded late, so that a bot that nobody watches does without prom-client.
      const { serveProbes } = await import('./operations/server.js');
      const watched = { client, channels, store, pool, counts, pulse, log };
      stopProbes = await serveProbes(config.httpPort, config.httpHost, watched);
    }
    signal.throwIfAborted();
    const interrupted = Promise.race([cutOff, once(signal, 'abort')]).then((cause) =>
      Promise.reject(signal.aborted ? signal.reason : cause),
    );
    await Promise.race([interrupted, waitToLogIn(channels, config, log)]);
    const online = await Promise.race([interrupted, logIn(client, config)]);
    loops.push(...startUpkeep(services, online, surroundings.sweepPauseMs));

    const registering = registry
      .register(channels, online.application.id, surroundings.sweepPauseMs)
      .catch((error: unknown) => {
        throw new UserError(`Cannot register the commands: ${messageOf(error)}`);
      });
    await Promise.race([interrupted, registering]);
    log.info({ version: VERSION, shards: shardsOf(online) }, 'The bot is online');
    const link = installLink(online.application.id);
    const accountInstallLink = (): Promise<string | null> => findAccountInstallLink(channels);
    const { username: name } = online.user;
    return { name, installLink: link, accountInstallLink, cutOff, runUpkeep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
