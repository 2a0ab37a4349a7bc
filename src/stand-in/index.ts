import { ChannelType, GatewayCloseCodes } from 'discord-api-types/v10';
import type { Turn } from './deliver.js';
import {
  type ChannelHandle,
  channelHandle,
  type MemberHandle,
  memberHandle,
  type ServerHandle,
  serverHandle,
} from './driver.js';
import type { Faults } from './faults.js';
import type { Change, LoggedRequest, Settings, Violation } from './hub.js';
import { serveWorld } from './hub-server.js';
import { enableActivities } from './entry-point.js';
import { addChannel, addServer, addUser } from './places.js';
import { labelsOf } from './reading.js';
import { HUMAN_TAP_GAP_MS } from './tap-times.js';
import { BOT_ID, emptyWorld, type Message, type Server, type User, type World } from './world.js';

export type { Modal, Turn } from './deliver.js';
export type { Actor, ChannelHandle, MemberHandle, ServerHandle } from './driver.js';
export { ClientRefusal } from './errors.js';
export { type Fault, type Latency, TYPICAL_LATENCY, TYPICAL_RATES } from './faults.js';
export type { LoggedRequest, Violation } from './hub.js';
export { controlsOf, labelsOf, textOf } from './reading.js';
export { BOT_PERMISSIONS, MEMBER_PERMISSIONS, type Message, VOICE_PERMISSIONS } from './world.js';

export interface StandIn {
  /** For `rest.api`, or `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly botId: string;
  readonly world: World;
  readonly violations: Violation[];
  readonly requests: LoggedRequest[];
  /** The names of the sounds that the bot has played, in order. */
  readonly sounds: string[];
  readonly faults: Omit<Faults, 'draw' | 'drawLatency'>;

  /** Finds or makes the member of that name, who belongs to every server. */
  member(
    name: string,
    facts?: Partial<Pick<User, 'locale' | 'permissions' | 'filtersFiles'>>,
  ): MemberHandle;
  /** Finds or makes the server of that name. The nth is on shard n, modulo the count. */
  server(
    name?: string,
    facts?: Partial<Pick<Server, 'locale' | 'bot' | 'hasCommands' | 'scenery'>>,
  ): ServerHandle;
  /** Finds or makes a channel in the first server. */
  channel(name?: string): ChannelHandle;
  /** Makes a DM between members, which only a user's install reaches. */
  groupDm(): ChannelHandle;

  /** The requests that wrote a message, from the first. */
  writesTo(message: { readonly id: string } | undefined): LoggedRequest[];
  watch(listener: (change: Change) => void): () => void;
  /** Tries `find` now and at each change, and gives its first truthy result. */
  until<Found>(find: () => Found, timeout?: number): Promise<Exclude<NonNullable<Found>, false>>;
  /** Waits until the answer to a turn has a control whose label fits. */
  offering(turn: Turn, label: RegExp, timeout?: number): Promise<Message>;
  /** Waits for every shard to connect and for commands to be registered. */
  ready(): Promise<void>;

  connectedShards(): number[];
  /** Closes the gateway's connections. Unless `resumable` is false, missed events are replayed. */
  dropGateway(options?: { resumable?: boolean }): void;
  /** Kills the connections without closing them, until the bot reconnects or they are dropped. */
  silenceGateway(): void;
  revokeToken(): void;
  /** Gives the application an Entry Point command, as switching on Activities does. */
  enableActivities(): void;
  stop(): Promise<void>;
}

/** Starts a stand-in for Discord on a free loopback port. */
export async function startStandIn(options: Partial<Settings> = {}): Promise<StandIn> {
  const world = emptyWorld('Bot');
  const { hub, watch, stop } = await serveWorld(world, { tapGapMs: HUMAN_TAP_GAP_MS, ...options });
  const { gateway, settings } = hub;
  const violations: Violation[] = [];
  const requests: LoggedRequest[] = [];
  const sounds: string[] = [];
  watch((change) => {
    if (change.kind === 'sound') sounds.push(change.sound.name);
    if (change.kind === 'violation') violations.push(change.violation);
    if (change.kind === 'request' && !settings.lean) requests.push(change.request);
  });

  const server: StandIn['server'] = (name = 'Server', facts = {}) => {
    const known = [...world.servers.values()].find((it) => it.name === name);
    return serverHandle(hub, known ?? addServer(hub, { name, ...facts }));
  };
  server();

  const until: StandIn['until'] = (find, timeout = 30_000) => {
    // Made here, so that its stack names the caller.
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const seen = violations.map(({ detail }) => `\nViolation: ${detail}`).join('');
        failure.message = `Waited ${timeout} ms in vain for ${String(find)}${seen}`;
        finish(() => reject(failure));
      }, timeout);
      const unwatch = watch(attempt);
      function finish(settle: () => void): void {
        clearTimeout(timer);
        unwatch();
        settle();
      }
      function attempt(): void {
        try {
          const result = find();
          if (result) finish(() => resolve(result as Exclude<NonNullable<typeof result>, false>));
        } catch (error) {
          finish(() => reject(error));
        }
      }
      attempt();
    });
  };

  return {
    apiUrl: `${hub.origin}/api`,
    token: settings.token,
    botId: BOT_ID,
    faults: hub.faults,
    world,
    violations,
    requests,
    sounds,
    server,
    watch,
    until,
    offering: (turn, label, timeout) =>
      until(() => {
        const message = turn.current();
        return message && labelsOf(message).some((it) => label.test(it)) && message;
      }, timeout),
    stop,
    member(name, facts = {}) {
      const known = [...world.users.values()].find((it) => it.name === name && it.id !== BOT_ID);
      return memberHandle(hub, Object.assign(known ?? addUser(hub, name), facts));
    },
    channel: (name) => server().channel(name),
    groupDm: () => channelHandle(hub, addChannel(hub, { name: '', type: ChannelType.GroupDM })),
    writesTo: (message) => requests.filter((it) => it.message && it.message.id === message?.id),
    async ready() {
      await until(() => gateway.isWhole() && world.commands.size > 0);
    },
    connectedShards: () => gateway.connectedShards(),
    dropGateway: ({ resumable = true } = {}) =>
      resumable ? gateway.drop(GatewayCloseCodes.UnknownError) : gateway.invalidate(),
    silenceGateway: () => gateway.silence(),
    enableActivities: () => enableActivities(hub),
    revokeToken: () => gateway.revokeToken(),
  };
}
