// What the presenter, a show and a board's whereabouts share.

import type { Log } from '../core/log.js';
import type { BoardStorage } from '../store/boards.js';
import type { Address, Clue, Courier, Token } from './presenter/routes.js';
import type { Frame } from './presenter/frames.js';
import type { Audience, Style } from './messages/style.js';
import type { Target } from './presenter/target.js';

/** A message that has reached Discord, and when it may next be edited, on the monotonic clock. */
export interface Arrival {
  readonly address: Address;
  readonly readyAt: number;
}

/** What is remembered of a board between moves. After a restart, the match's row stands in. */
export interface Board {
  /** Null before the first message, and after it is deleted. */
  address: Address | null;
  readyAt: number;
  /** False until a first message exists. One that was deleted is not posted again unasked. */
  wasPosted: boolean;
  /** Messages that may have been posted as this board, and whose ids we have yet to learn. */
  unlocated: readonly Clue[];
  /** Messages that used to be the board, and do not say so yet. */
  unretired: readonly Arrival[];
  /** The newest version that it was asked to show. */
  version: number;
  audience: Audience | null;
  editsLeft: number;
}

/** A board on its way to its newest target. It has at most one edit in flight. */
export interface Show {
  readonly board: Board;
  target: Target;
  style: Promise<Style>;
  /** The frames still to send. The last is the target's still. */
  frames: readonly Frame[];
  /** First responses under way, oldest first. Null is one that told us of no board. */
  arrivals: Promise<Arrival | null>[];
  requestsInFlight: number;
  /** The version last seen to settle, if the database has yet to hear of it. */
  settled: number | null;
  /** Lets a new board be posted if the old one cannot be reached. */
  fallback: Token | null;
  repost: boolean;
  retries: number;
  /** When a failed edit may be tried again. */
  retryAt: number;
  /** The board's loose ends that this show has seen to. Those that remain are the sweeper's. */
  readonly tried: Set<Clue | Arrival>;
  readonly retirements: Set<Promise<void>>;
  /** The last write of the board's row, which the next one waits for. */
  writing: Promise<void>;
  /** How many writes in a row have failed. */
  failedWrites: number;
}

export interface Stage {
  readonly courier: Courier;
  readonly storage: BoardStorage;
  readonly log: Log;
  readonly gapMs: number;
  /** True under load: go straight to the last frame. */
  readonly inHurry: () => boolean;
  readonly isStopping: () => boolean;
  readonly onFramesShed?: (count: number) => void;
  readonly onChannelGone: (channelId: string) => void;
}

export function openShow(board: Board, target: Target, style: Promise<Style>): Show {
  return {
    board,
    target,
    style,
    frames: target.frames,
    arrivals: [],
    requestsInFlight: 0,
    settled: null,
    fallback: null,
    repost: false,
    retries: 0,
    retryAt: 0,
    tried: new Set(),
    retirements: new Set(),
    writing: Promise.resolve(),
    failedWrites: 0,
  };
}

export const timeUntil = (at: number): number => Math.max(0, Math.ceil(at - performance.now()));

/** Makes sure that the true position is sent once more. */
export function queueStill(show: Show): void {
  if (show.frames.length === 0) show.frames = [show.target.still];
}
