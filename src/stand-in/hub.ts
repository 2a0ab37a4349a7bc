import type { APIApplication, APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import type { Faults, Fault } from './faults.js';
import type { Gateway } from './gateway.js';
import type { DateTap } from './tap-times.js';
import type { Channel, Message, Origin, Sound, Upload, World } from './world.js';

export interface Settings {
  readonly token: string;
  /** Dates messages and ages tokens. Rate limits and latencies follow the real clock. */
  readonly now: () => number;
  /** The shard count that `/gateway/bot` advises. */
  readonly shards: number;
  /** What differs from an application that is set up well, and from a day with no logins yet. */
  readonly application?: Partial<APIApplication>;
  readonly logins?: Partial<APIGatewaySessionStartLimit>;
  readonly rateLimits: boolean;
  /** Real emoji that it refuses on a control, as Discord does those that it has yet to learn. */
  readonly unknownEmoji?: readonly string[];
  /** Milliseconds allowed for a first response. */
  readonly deadline: number;
  /** Keeps no request log, no file's bytes and only a channel's last few messages. */
  readonly lean: boolean;
  /** A member's taps on one message are dated at least this far apart, however fast they come. */
  readonly tapGapMs: number;
  /** A further check of each body, by its route in Discord's OpenAPI file. Gives the problems. */
  readonly checkBody?: ((method: string, route: string, body: unknown) => string[]) | undefined;
}

/** Something that only a bug in the bot explains. */
export interface Violation {
  readonly kind: 'invalid' | 'markup' | 'unknown-route' | 'late' | 'second-response' | 'gateway';
  readonly detail: string;
}

export interface LoggedRequest {
  /** When it arrived, by `now()`. */
  readonly at: number;
  readonly method: string;
  readonly path: string;
  /** Such as `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly body: unknown;
  readonly files: readonly Upload[];
  readonly status: number;
  /** Discord's error code. */
  readonly code?: number | undefined;
  /** The message as this request left it, if it wrote one. */
  readonly message?: Message | undefined;
  readonly fault?: Fault | undefined;
}

export type Change =
  | { readonly kind: 'message'; readonly message: Message; readonly before: Message | undefined }
  | { readonly kind: 'message-deleted'; readonly message: Message }
  | { readonly kind: 'request'; readonly request: LoggedRequest }
  | { readonly kind: 'sound'; readonly sound: Sound; readonly listeners: readonly string[] }
  | { readonly kind: 'violation'; readonly violation: Violation }
  | { readonly kind: 'world' };

export interface FirstResponse {
  readonly kind: 'reply' | 'defer' | 'update' | 'acknowledge' | 'suggestions' | 'modal' | 'timeout';
  readonly message?: Message | undefined;
  readonly data?: unknown;
}

/** An interaction, for as long as its token means something. */
export interface Exchange {
  readonly origin: Origin;
  readonly channel: Channel;
  readonly createdAt: number;
  readonly userInstalled: boolean;
  /** Set where the server forbids external apps to speak in public. */
  readonly forcedEphemeral: boolean;
  /** The message whose control was used. */
  readonly sourceId: string | undefined;
  readonly followUpIds: string[];
  originalId?: string | undefined;
  state: 'waiting' | 'answered' | 'late' | 'expired';
  /** A fault has touched it, so a late or second response is not the bot's doing. */
  disturbed: boolean;
  settle?: ((response: FirstResponse) => void) | undefined;
}

/** What the parts of one stand-in share. */
export interface Hub {
  readonly settings: Settings;
  readonly world: World;
  /** Such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  readonly gateway: Gateway;
  readonly faults: Faults;
  /** By token, oldest first. */
  readonly exchanges: Map<string, Exchange>;
  readonly dateTap: DateTap;
  /** What users attached to commands, by id. */
  readonly attachments: Map<string, Upload>;
  readonly report: (change: Change) => void;
}
