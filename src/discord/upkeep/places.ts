import {
  GatewayDispatchEvents as Dispatch,
  Routes,
  type APIChannel,
  type Client,
  type GatewayChannelDeleteDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayThreadUpdateDispatchData,
  type REST,
} from 'discord.js';
import type { Game } from '../../core/game.js';
import type { Log } from '../../core/log.js';
import { SECOND } from '../../core/time.js';
import type { Group } from '../../match/groups/group.js';
import { endGroup } from '../../match/groups/lifecycle.js';
import type { GroupService } from '../../match/groups/service.js';
import { end, setLocked } from '../../match/lifecycle.js';
import type { Match } from '../../match/match.js';
import { isPrivate } from '../../match/modes.js';
import type { MatchService } from '../../match/service.js';
import type { PlaceState } from '../../match/sweeper.js';
import type { Store } from '../../store/store.js';
import { failureOf } from '../api/errors.js';

/** The sweeper waits no longer than this for an answer, and asks again in its next round. */
const CHECK_PATIENCE = 5 * SECOND;

/** Asks Discord, since its events are lost while we are away. */
export async function checkPlace(client: Client, rest: REST, match: Match): Promise<PlaceState> {
  const { guildId, channelId, hasBot } = match.place;
  // A private board follows its player, and without the bot there is no way to ask.
  if (isPrivate(match) || guildId === null || !hasBot) return 'open';
  const guild = client.guilds.cache.get(guildId);
  if (guild === undefined) return 'gone';
  if (!guild.available) return 'unseen';
  try {
    const signal = AbortSignal.timeout(CHECK_PATIENCE);
    const channel = (await rest.get(Routes.channel(channelId), { signal })) as APIChannel;
    return 'thread_metadata' in channel && channel.thread_metadata?.locked ? 'locked' : 'open';
  } catch (error) {
    const failure = failureOf(error);
    // A channel that is hidden from the bot still takes its members' commands.
    return failure === 'channel-gone' ? 'gone' : failure === 'passing' ? 'unknown' : 'open';
  }
}

/** What becomes of matches when the place where they are played changes or goes. */
export interface Places {
  readonly channelGone: (channelId: string) => void;
  watch(client: Client): void;
  /** Waits for the changes that are being saved. */
  drain(): Promise<unknown>;
}

export function createPlaces(parts: {
  readonly games: readonly Game[];
  readonly matches: MatchService;
  readonly groups: GroupService;
  readonly store: Store;
  readonly log: Log;
}): Places {
  const { games, matches, groups, store, log } = parts;

  async function liveIn(channelId: string): Promise<Match[]> {
    const found = await Promise.all(games.map((game) => matches.inSlot(game, channelId)));
    return found.filter((match) => match !== null);
  }

  async function close(finding: Promise<Match[]>): Promise<void> {
    for (const match of await finding) {
      const ended = await matches.change(match, (it, now) => end(it, { reason: 'gone' }, now));
      if (!ended.ok) continue;
      const { version } = ended.value;
      const gone = { messageId: null, otherMessages: [], shownVersion: version };
      await store.boards.record(match.id, { ...gone, status: 'done', version });
    }
  }

  /** The sweeper stops their matches. */
  async function disband(finding: Promise<Group[]>): Promise<void> {
    for (const group of await finding) {
      await groups.change(group, (it, now) => endGroup(it, 'gone', now));
    }
  }

  async function lock(threadId: string, locked: boolean): Promise<void> {
    for (const match of await liveIn(threadId)) {
      await matches.change(match, (it, now) => setLocked(it, locked, now));
    }
  }

  const saving = new Set<Promise<unknown>>();

  function attempt(work: Promise<void>): void {
    // A match that this misses still expires.
    const saved = work
      .catch((error: unknown) => log.error({ error }, 'A change of place was not saved'))
      .finally(() => saving.delete(saved));
    saving.add(saved);
  }

  function channelGone(channelId: string): void {
    attempt(disband(store.groups.live(channelId)));
    attempt(close(liveIn(channelId)));
  }

  return {
    channelGone,
    drain: () => Promise.all(saving),
    // The raw events, because discord.js drops those about channels that it has not cached.
    watch({ ws, channels }) {
      for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
        ws.on(event, ({ id }: GatewayChannelDeleteDispatchData) => {
          // A channel's threads go with it, and get no event of their own.
          const threads = channels.cache.filter((it) => it.isThread() && it.parentId === id);
          for (const gone of [id, ...threads.keys()]) channelGone(gone);
        });
      }
      ws.on(Dispatch.ThreadUpdate, ({ id, thread_metadata }: GatewayThreadUpdateDispatchData) =>
        attempt(lock(id, thread_metadata?.locked ?? false)),
      );
      ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
        // An outage is not a removal.
        if (unavailable) return;
        attempt(disband(store.groups.liveInGuild(id)));
        attempt(close(store.matches.liveInGuild(id)));
      });
    },
  };
}
