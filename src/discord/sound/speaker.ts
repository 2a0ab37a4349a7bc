// Who is listening in which voice channel. It is kept in memory, as the bot's voice state is.

import {
  GatewayDispatchEvents as Dispatch,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIVoiceState,
  type Client,
  type GatewayVoiceStateUpdateDispatchData as VoiceState,
  type Guild,
  type REST,
} from 'discord.js';
import { forGame } from '../../core/game.js';
import type { Log } from '../../core/log.js';
import { fail, ok, type Result } from '../../core/result.js';
import { MINUTE, SECOND, type Clock } from '../../core/time.js';
import { membersOf, type Match } from '../../match/match.js';
import { isPrivate } from '../../match/modes.js';
import { failureOf, hasCode } from '../api/errors.js';
import { knownChannel } from '../api/reach.js';
import type { GameEntry } from '../entry.js';
import { createPacer, soundsOf } from './cues.js';
import { playSound, stockSoundboard, type Sound, type Soundboard } from './soundboard.js';
import { findObstacle, isSilenced, joinVoice, leaveVoice, type Obstacle } from './voice.js';

export const IDLE_MINUTES = 10;

/** Any later, a sound would seem to belong to the next move. */
const LATE_MS = SECOND;

export type Refusal =
  | Obstacle
  | { readonly cause: 'not-in-voice' }
  | { readonly cause: 'elsewhere'; readonly channelId: string };

/** The bot's stay in a voice channel. It can be in only one of a server's. */
export interface Call {
  readonly guild: Guild;
  readonly channelId: string;
  /** By member: when their games last made a sound. */
  readonly listeners: Map<string, number>;
  board: Soundboard;
}

export interface Speaker {
  /** Gives null if that switched the member's sound off. */
  toggle(guild: Guild, memberId: string): Promise<Result<Call | null, Refusal>>;
  /** Plays what a save did, to those who are listening. It waits for nothing. */
  readonly hear: (previous: Match | null, match: Match) => void;
  readonly leaveIdle: () => Promise<void>;
  stop(): void;
}

export function createSpeaker(parts: {
  readonly games: readonly GameEntry[];
  readonly client: Client;
  readonly channels: REST;
  /** Must neither retry nor wait out a rate limit. */
  readonly hurried: REST;
  readonly frameGapMs: number;
  readonly now: Clock;
  readonly log: Log;
}): Speaker {
  const { games, client, channels, hurried, now, log } = parts;
  const calls = new Map<string, Call>();
  const toggling = new Map<string, Promise<unknown>>();
  // The computer's disc, a row's pins and a last flip are each shown two frames after the move.
  const pacer = createPacer(2 * parts.frameGapMs);

  function play({ channelId, board, listeners }: Call, sound: Sound): void {
    const id = board.ids[sound];
    if (id === undefined || listeners.size === 0) return;
    playSound(hurried, channelId, id, AbortSignal.timeout(LATE_MS)).catch((error: unknown) =>
      log.debug({ error }, 'A sound was dropped'),
    );
  }

  /** Without a connection the call stays, for `leaveIdle` to end later. */
  function dismiss(call: Call, memberIds: Iterable<string> = call.listeners.keys()): void {
    for (const id of memberIds) call.listeners.delete(id);
    if (call.listeners.size === 0 && leaveVoice(call.guild)) calls.delete(call.guild.id);
  }

  async function callWith(guild: Guild, memberId: string): Promise<Result<Call, Refusal>> {
    let channelId: string | null;
    try {
      const state = await channels.get(Routes.guildVoiceState(guild.id, memberId));
      channelId = (state as APIVoiceState).channel_id;
    } catch (error) {
      if (failureOf(error) !== 'refused') throw error;
      if (!hasCode(error, Code.UnknownVoiceState))
        return fail({ cause: 'permissions', missing: ['ViewChannel', 'Connect'] });
      channelId = null;
    }
    if (channelId === null) return fail({ cause: 'not-in-voice' });
    const held = calls.get(guild.id);
    if (held?.channelId === channelId && held.listeners.size > 0) return ok(held);
    if (held?.listeners.size) return fail({ cause: 'elsewhere', channelId: held.channelId });

    calls.delete(guild.id);
    const obstacle =
      findObstacle(knownChannel(guild, channelId)) ?? (await joinVoice(guild, channelId));
    if (obstacle !== null) return fail(obstacle);
    const call: Call = { guild, channelId, listeners: new Map(), board: { ids: {} } };
    calls.set(guild.id, call);
    return ok(call);
  }

  async function toggle(guild: Guild, memberId: string): Promise<Result<Call | null, Refusal>> {
    const held = calls.get(guild.id);
    if (held?.listeners.has(memberId)) {
      dismiss(held, [memberId]);
      return ok(null);
    }
    const found = await callWith(guild, memberId);
    if (!found.ok) return found;
    const call = found.value;
    call.listeners.set(memberId, now());
    call.board = await stockSoundboard(channels, guild.id).catch((error: unknown) => {
      dismiss(call, [memberId]);
      throw error;
    });
    play(call, 'place');
    return ok(call);
  }

  client.ws.on(Dispatch.VoiceStateUpdate, (state: VoiceState) => {
    const call = calls.get(state.guild_id ?? '');
    if (call === undefined) return;
    const hasLeft = state.channel_id !== call.channelId;
    if (state.user_id !== client.user?.id) {
      if (hasLeft) dismiss(call, [state.user_id]);
    } else if (hasLeft || isSilenced(state)) dismiss(call);
  });
  // Either means that we may have missed who left, and lost our own voice state.
  for (const event of [Dispatch.GuildCreate, Dispatch.GuildDelete]) {
    client.ws.on(event, ({ id }: { id: string }) => calls.get(id)?.listeners.clear());
  }

  return {
    // One at a time in a server, or two members would each add the sounds.
    toggle(guild, memberId) {
      const next = (): ReturnType<typeof toggle> => toggle(guild, memberId);
      const done = (toggling.get(guild.id) ?? Promise.resolve()).then(next, next);
      toggling.set(guild.id, done);
      return done.finally(() => toggling.get(guild.id) === done && toggling.delete(guild.id));
    },

    hear(previous, match) {
      const call = calls.get(match.place.guildId ?? '');
      if (call === undefined || isPrivate(match)) return;
      const listening = membersOf(match).filter((id) => call.listeners.has(id));
      if (listening.length === 0) return;
      for (const id of listening) call.listeners.set(id, now());
      const sounds = soundsOf(forGame(games, match.game), previous, match, listening);
      const isReply = match.moves.at(-1)?.by === null;
      pacer(
        match.id,
        sounds.map((sound) => () => play(call, sound)),
        isReply ? 'after' : 'instead',
      );
    },

    async leaveIdle() {
      for (const call of calls.values()) {
        const idle = [...call.listeners].filter(([, at]) => now() - at >= IDLE_MINUTES * MINUTE);
        dismiss(
          call,
          idle.map(([id]) => id),
        );
      }
    },

    stop: () => calls.forEach((call) => dismiss(call)),
  };
}
