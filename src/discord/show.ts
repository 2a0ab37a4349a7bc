import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../core/log.js';
import { isComputerToMove, isPrivate, type Match } from '../match/match.js';
import type { BoardStorage } from '../store/boards.js';
import { compose } from './boards/view.js';
import type { Address, Courier, Token } from './courier.js';
import { failureOf, type Failure } from './errors.js';
import { messageLink } from './format.js';
import { trimFrames, type Frame } from './frames.js';
import type { Audience, Look } from './look.js';
import type { Outgoing } from './message.js';

/** What is remembered of a board between moves. After a restart, the row's message id does. */
export interface Board {
  address: Address | null;
  /** False until a first message exists. One that was deleted is not posted again unasked. */
  wasPosted: boolean;
  audience: Audience | null;
  editsLeft: number;
  /** On the monotonic clock. */
  readyAt: number;
}

/** A message that has reached Discord, and when it may next be edited. */
export interface Arrival {
  readonly address: Address;
  readonly readyAt: number;
}

/** The newest saved match, and all that is derived from it. */
export interface Target {
  readonly match: Match;
  readonly still: Frame;
  readonly words: (look: Look) => Outgoing;
}

/** A board on its way to its newest target. It has at most one edit in flight. */
export interface Show {
  readonly board: Board;
  target: Target;
  look: Promise<Look>;
  frames: Frame[];
  /** First responses under way, oldest first. Null is one that did not carry the board. */
  arrivals: Promise<Arrival | null>[];
  requestsInFlight: number;
  /** The version last seen to settle, if the database has yet to hear of it. */
  settled: number | null;
  /** Lets a new board be posted if the old one cannot be reached. */
  fallback: Token | null;
  repost: boolean;
  retries: number;
}

export interface Stage {
  readonly courier: Courier;
  readonly storage: BoardStorage;
  readonly log: Log;
  readonly gapMs: number;
  /** True under load and while stopping: go straight to the last frame. */
  readonly inHurry: () => boolean;
  readonly onFramesShed?: (count: number) => void;
  readonly onChannelGone: (channelId: string) => void;
  /** Keeps work that the show does not wait for from being cut off by a stop. */
  readonly track: (work: Promise<void>) => void;
}

/** Past these, the sweeper takes over. */
const MOST_RETRIES = 2;

const timeUntil = (readyAt: number): number => Math.max(0, Math.ceil(readyAt - performance.now()));

/** Takes the next frame that fits in `most` requests, and sends it by way of `deliver`. */
export async function sendFrame(
  stage: Stage,
  show: Show,
  { look, most }: { readonly look: Look; readonly most: number },
  deliver: (message: Outgoing) => Promise<Address | null>,
): Promise<Arrival | null> {
  const { match, still, words } = show.target;
  const planned = trimFrames(show.frames, look.animation, most);
  const sheds = planned.length > 1 && stage.inHurry();
  if (sheds) stage.onFramesShed?.(planned.length - 1);
  const [frame = still, ...rest] = sheds ? planned.slice(-1) : planned;
  show.frames = rest;
  show.settled = null;

  const overlaps = show.requestsInFlight > 0;
  show.requestsInFlight += 1;
  try {
    const address = await deliver(compose(words(look), frame, look));
    // Requests that overlap may land in either order, so another must follow them.
    if (overlaps) queueStill(show);
    else if (rest.length === 0 && address !== null) show.settled = match.version;
    const holdMs = Math.max(stage.gapMs, frame.holdMs?.() ?? 0);
    return address && { address, readyAt: performance.now() + holdMs };
  } finally {
    show.requestsInFlight -= 1;
  }
}

export function queueStill(show: Show): void {
  if (show.frames.length === 0) show.frames = [show.target.still];
}

async function retire(stage: Stage, show: Show, old: Arrival, successor: Address): Promise<void> {
  const { match } = show.target;
  const { t } = await show.look;
  const content = isPrivate(match)
    ? t('board.moved-private')
    : t('board.moved', { link: messageLink(match.place, successor.messageId) });
  await sleep(timeUntil(old.readyAt));
  try {
    await stage.courier.edit(match, old.address, { content });
  } catch (error) {
    stage.log.debug({ error, match: match.id }, 'An old board could not be retired');
  }
}

/** Makes the arrival the board, and retires the message that was. */
async function adopt(stage: Stage, show: Show, { address, readyAt }: Arrival): Promise<void> {
  const { board } = show;
  const old = board.address && { address: board.address, readyAt: board.readyAt };
  board.address = address;
  board.wasPosted = true;
  if (old?.address.messageId === address.messageId) {
    board.readyAt = Math.max(board.readyAt, readyAt);
    return;
  }
  board.readyAt = readyAt;
  if (old !== null) stage.track(retire(stage, show, old, address));
  if (show.settled === null) await stage.storage.moved(show.target.match.id, address.messageId);
}

async function recover(stage: Stage, show: Show, failure: Failure): Promise<void> {
  const { board } = show;
  const { match } = show.target;
  if (failure === 'passing') {
    // Any frame but the last may be lost.
    const isLast = show.frames.length === 0;
    board.readyAt = performance.now() + stage.gapMs * 2 ** (isLast ? show.retries + 1 : 0);
    if (isLast && show.retries++ < MOST_RETRIES) queueStill(show);
    return;
  }

  if (failure === 'channel-gone') stage.onChannelGone(match.place.channelId);
  if (failure === 'message-gone') board.address = null;
  // A player who has acted since has brought a way to the board with them.
  if (show.arrivals.length > 0) return;
  if (show.repost || (show.fallback !== null && failure !== 'channel-gone')) {
    // A refused post falls back on an edit, and a refused edit on a post.
    show.repost = !show.repost;
    if (!show.repost) show.fallback = null;
    queueStill(show);
    return;
  }
  show.frames = [];
  if (board.address === null && board.wasPosted) show.settled = match.version;
  else await stage.storage.giveUp(match.id, match.version);
}

async function edit(stage: Stage, show: Show, look: Look): Promise<void> {
  const { board, repost, fallback } = show;
  const { match } = show.target;
  const { address } = board;
  const posts = repost || !board.wasPosted;
  if (address === null && !posts) return recover(stage, show, 'message-gone');

  // While the computer thinks, one edit is kept back for its move.
  const most = board.editsLeft - (isComputerToMove(match) ? 1 : 0);
  if (most <= 0 && isComputerToMove(match)) {
    show.frames = [];
    return;
  }
  board.editsLeft -= 1;

  let arrival: Arrival | null;
  try {
    arrival = await sendFrame(stage, show, { look, most }, (message) =>
      address === null || posts
        ? stage.courier.post(match, message, fallback)
        : stage.courier.edit(match, address, message),
    );
  } catch (error) {
    stage.log.warn({ error, match: match.id }, 'A board could not be updated');
    return recover(stage, show, failureOf(error));
  }
  if (arrival === null) return recover(stage, show, 'refused');
  if (repost) show.repost = false;
  if (posts) show.fallback = null;
  await adopt(stage, show, arrival);
}

/** Runs until the board has settled, or cannot. Calls `onDone` before anything can be added. */
export async function perform(stage: Stage, show: Show, onDone: () => void): Promise<void> {
  const { board } = show;
  try {
    for (;;) {
      const look = await show.look;
      const arriving = show.arrivals.shift();
      if (arriving !== undefined) {
        const arrival = await arriving;
        if (arrival === null) queueStill(show);
        else await adopt(stage, show, arrival);
      } else if (show.frames.length > 0) {
        const pause = timeUntil(board.readyAt);
        await (pause > 0 ? sleep(Math.min(pause, stage.gapMs)) : edit(stage, show, look));
      } else if (show.settled !== null) {
        const version = show.settled;
        show.settled = null;
        const messageId = board.address?.messageId ?? null;
        await stage.storage.settled(show.target.match.id, messageId, version);
      } else {
        return;
      }
    }
  } finally {
    onDone();
  }
}
