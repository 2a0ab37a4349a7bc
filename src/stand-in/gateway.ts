import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import {
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Change } from './hub.js';
import { moveBot, setVoice } from './voice.js';
import { wireServer, wireUserById } from './wire.js';
import { BOT_ID, shardOf, type World } from './world.js';

export interface Gateway {
  /** Sends to the shard that owns the server, or keeps the event for it to resume. */
  dispatch(serverId: string | undefined, event: Event, data: object): void;
  /** Closes every connection, or those of one server's shard. */
  drop(code: number, only?: { readonly serverId: string | undefined }): void;
  /** Ends every session, so that the bot must identify again. */
  invalidate(): void;
  /** Leaves the connections open, but lets nothing through them either way. */
  silence(): void;
  revokeToken(): void;
  accepts(token: string): boolean;
  connectedShards(): number[];
  /** True when every shard has a connection. */
  isWhole(): boolean;
  close(): void;
}

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  readonly backlog: { readonly sequence: number; readonly packet: string }[];
  sequence: number;
  socket: WebSocket | undefined;
}

const BACKLOG_LENGTH = 2000;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

/** Any other event needs the Guilds intent. */
const INTENTS: Partial<Record<Event, number>> = {
  [Event.InteractionCreate]: 0,
  [Event.VoiceStateUpdate]: Intent.GuildVoiceStates,
};

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const voice = z.object({
  guild_id: z.string(),
  channel_id: z.string().nullable(),
  self_mute: z.boolean(),
  self_deaf: z.boolean(),
});
const incoming = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal(Op.VoiceStateUpdate), d: voice }),
]);

function send(session: Session, event: Event, data: object): void {
  const sequence = ++session.sequence;
  const packet = JSON.stringify({ op: Op.Dispatch, t: event, s: sequence, d: data });
  if (session.backlog.push({ sequence, packet }) > BACKLOG_LENGTH) session.backlog.shift();
  session.socket?.send(packet);
}

const owns = (session: Session, serverId: string | undefined): boolean =>
  shardOf(serverId, session.shardCount) === session.shard;

export function openGateway(
  server: HttpServer,
  { url, token, world }: { url: string; token: string; world: World },
  report: (change: Change) => void,
): Gateway {
  const sessions = new Set<Session>();
  const sockets = new WebSocketServer({ server, maxPayload: 4096 });
  const silenced = new Set<WebSocket>();
  let revoked = false;
  const accepts = (given: string): boolean => !revoked && given === token;
  const connected = (): Session[] => [...sessions].filter(({ socket }) => socket !== undefined);

  function refuse(socket: WebSocket, code: Close, detail: string): void {
    report({ kind: 'violation', violation: { kind: 'gateway', detail } });
    socket.close(code, detail);
  }

  function begin(socket: WebSocket, { intents, shard: pair }: z.infer<typeof identify>): void {
    const [shard, shardCount] = pair;
    if (shard >= shardCount) return refuse(socket, Close.InvalidShard, 'Invalid shard');
    if (intents & PRIVILEGED) return refuse(socket, Close.DisallowedIntents, 'Disallowed intents');
    for (const old of sessions) {
      if (!old.socket && (old.shard === shard || old.shardCount !== shardCount)) {
        sessions.delete(old);
      }
    }
    const id = randomUUID();
    const session: Session = { id, shard, shardCount, intents, backlog: [], sequence: 0, socket };
    hangUp(session);
    sessions.add(session);
    const servers = [...world.servers.values()].filter(
      (each) => each.bot !== 'absent' && owns(session, each.id),
    );
    send(session, Event.Ready, {
      v: 10,
      user: wireUserById(world, BOT_ID),
      application: { id: BOT_ID, flags: 0 },
      guilds: servers.map((each) => ({ id: each.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: url,
      shard: pair,
    });
    for (const each of intents & Intent.Guilds ? servers : []) {
      if (each.bot === 'present') send(session, Event.GuildCreate, wireServer(world, each));
    }
  }

  function carryOn(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): void {
    const session = [...sessions].find(({ id }) => id === session_id);
    if (session === undefined || (session.backlog[0]?.sequence ?? 0) > seq + 1) {
      return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
    session.socket = socket;
    for (const { sequence, packet } of session.backlog) if (sequence > seq) socket.send(packet);
    send(session, Event.Resumed, {});
  }

  function move(socket: WebSocket, to: z.infer<typeof voice>): void {
    const server = world.servers.get(to.guild_id);
    if (!connected().some((it) => it.socket === socket && owns(it, to.guild_id))) {
      return refuse(socket, Close.DecodeError, 'A voice state was sent on the wrong shard');
    }
    if (server?.bot === 'present')
      moveBot({ world, gateway, report }, server, to.channel_id, to.self_deaf);
  }

  /** The bot's voice states last no longer than its session. */
  function hangUp(session: Session): void {
    for (const server of world.servers.values()) {
      if (owns(session, server.id)) setVoice({ world, gateway, report }, server, BOT_ID);
    }
  }

  function receive(socket: WebSocket, text: string): void {
    if (silenced.has(socket)) return;
    let packet: z.infer<typeof incoming>;
    try {
      packet = incoming.parse(JSON.parse(text));
    } catch {
      return refuse(socket, Close.DecodeError, 'A packet that the stand-in does not know');
    }
    if (packet.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (!('d' in packet)) return;
    if (packet.op === Op.VoiceStateUpdate) return move(socket, packet.d);
    if (!accepts(packet.d.token)) socket.close(Close.AuthenticationFailed, 'Authentication failed');
    else if (packet.op === Op.Identify) begin(socket, packet.d);
    else carryOn(socket, packet.d);
    report({ kind: 'world' });
  }

  sockets.on('connection', (socket) => {
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    socket.on('message', (data: Buffer) => receive(socket, data.toString()));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      for (const session of sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code !== 1000 && code !== 1001) continue;
        sessions.delete(session);
        hangUp(session);
      }
      report({ kind: 'world' });
    });
  });

  const drop: Gateway['drop'] = (code, only) => {
    for (const socket of silenced) socket.close(code);
    silenced.clear();
    for (const session of sessions) {
      if (only && !owns(session, only.serverId)) continue;
      session.socket?.close(code);
      session.socket = undefined;
    }
  };

  const gateway: Gateway = {
    accepts,
    drop,
    dispatch(serverId, event, data) {
      const needed = INTENTS[event] ?? Intent.Guilds;
      for (const session of sessions) {
        const wanted = (session.intents & needed) === needed;
        if (wanted && owns(session, serverId)) send(session, event, data);
      }
    },
    silence() {
      for (const session of sessions) {
        if (session.socket) silenced.add(session.socket);
        session.socket = undefined;
      }
    },
    invalidate() {
      drop(Close.SessionTimedOut);
      sessions.clear();
    },
    revokeToken() {
      revoked = true;
      drop(Close.AuthenticationFailed);
    },
    connectedShards: () => connected().map(({ shard }) => shard),
    isWhole: () =>
      new Set(connected().map(({ shard }) => shard)).size === connected()[0]?.shardCount,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
  return gateway;
}
