import { setTimeout as sleep } from 'node:timers/promises';
import { isComputerToMove, isPrivate } from '../match/match.js';
import { nonceOf, type Address } from './presenter/routes.js';
import { failureOf, waitAskedBy, type Failure } from './api/errors.js';
import { trimFrames } from './presenter/frames.js';
import { fit, type Style } from './messages/style.js';
import type { Outgoing } from './messages/message.js';
import { queueStill, timeUntil, type Arrival, type Show, type Stage } from './stage.js';
import { adopt, expectBoard, locate, record, retire, stopExpecting } from './whereabouts.js';

/** The pause before each new try at a last frame, in frame gaps. Then the sweeper takes over. */
const RETRY_GAPS = [2, 8, 32];

/** A gap apart, so that a database that is back within a minute still hears where the board is. */
const MOST_WRITES = 120;

/** Takes the next frame that fits in `most` requests, and sends it by way of `deliver`. */
export async function sendFrame(
  stage: Stage,
  show: Show,
  { style, most }: { readonly style: Style; readonly most: number },
  deliver: (message: Outgoing) => Promise<Address | null>,
): Promise<Arrival | null> {
  const { match, still, words } = show.target;
  const planned = trimFrames(show.frames, style.animation, most);
  const sheds = planned.length > 1 && (stage.isStopping() || stage.inHurry());
  if (sheds) stage.onFramesShed?.(planned.length - 1);
  const [frame = still, ...rest] = sheds ? planned.slice(-1) : planned;
  show.frames = rest;
  show.settled = null;

  const overlaps = show.requestsInFlight > 0;
  show.requestsInFlight += 1;
  try {
    const address = await deliver(fit(style, words(style), frame.draw));
    // Requests that overlap may land in either order, so another must follow them.
    if (overlaps) queueStill(show);
    else if (rest.length === 0 && address !== null) show.settled = match.version;
    const holdMs = Math.max(stage.gapMs, frame.holdMs?.() ?? 0);
    return address && { address, readyAt: performance.now() + holdMs };
  } finally {
    show.requestsInFlight -= 1;
  }
}

/** After a fault that may pass. Any frame but the last is simply lost. */
function tryLater(stage: Stage, show: Show, leastWaitMs: number): void {
  const gaps = show.frames.length > 0 ? 1 : RETRY_GAPS[show.retries++];
  if (gaps === undefined) return;
  show.retryAt = performance.now() + Math.max(leastWaitMs, gaps * stage.gapMs);
  queueStill(show);
}

/** After a failure that the same request would meet again. */
async function tryAnotherWay(stage: Stage, show: Show, failure: Failure): Promise<void> {
  const { board } = show;
  const { match } = show.target;
  // A private board follows its player, so the channel that went may not be the match's own.
  if (failure === 'channel-gone' && !isPrivate(match)) stage.onChannelGone(match.place.channelId);
  if (failure === 'message-gone') board.address = null;

  // A player who has acted since has brought a way to the board with them.
  if (show.arrivals.length > 0) return;
  if (show.repost) {
    // A refused post falls back on an edit, and a refused edit on a post.
    show.repost = false;
    show.fallback = null;
    queueStill(show);
  } else if (show.fallback !== null && failure !== 'channel-gone') {
    show.repost = true;
    queueStill(show);
  } else if (board.address === null && board.wasPosted) {
    // A board that was deleted has nothing left to show.
    show.frames = [];
    show.settled = match.version;
  } else {
    show.frames = [];
    // The sweeper is not called off while a crash could still cut a retirement short.
    await Promise.all(show.retirements);
    await record(stage, show);
    await stage.storage.giveUp(match.id, match.version);
  }
}

async function post(stage: Stage, show: Show, message: Outgoing): Promise<Address | null> {
  const { match } = show.target;
  await expectBoard(stage, show, nonceOf(match));
  return stage.courier
    .post(match, message, show.fallback)
    .finally(() => stopExpecting(show, nonceOf(match)));
}

/** Sends the next frame as an edit of the board, or as a new message where there must be one. */
async function advance(stage: Stage, show: Show, style: Style): Promise<void> {
  const { board, repost } = show;
  const { match } = show.target;
  const { address } = board;
  const posts = repost || !board.wasPosted;
  if (address === null && !posts) return tryAnotherWay(stage, show, 'message-gone');

  // While the computer thinks, one edit is kept back for its move.
  const most = board.editsLeft - (isComputerToMove(match) ? 1 : 0);
  if (most <= 0 && isComputerToMove(match)) {
    show.frames = [];
    return;
  }
  board.editsLeft -= 1;

  let arrival: Arrival | null;
  try {
    // A post is never animated, so that it is true even if we never learn that it arrived.
    arrival = await sendFrame(stage, show, { style, most: posts ? 1 : most }, (message) =>
      address === null || posts
        ? post(stage, show, message)
        : stage.courier.edit(match, address, message),
    );
  } catch (error) {
    stage.log.warn({ error, match: match.id }, 'A board could not be updated');
    const failure = failureOf(error);
    if (failure === 'passing') return tryLater(stage, show, waitAskedBy(error));
    return tryAnotherWay(stage, show, failure);
  }
  if (arrival === null) return tryAnotherWay(stage, show, 'refused');
  if (repost) show.repost = false;
  if (posts) show.fallback = null;
  await adopt(stage, show, arrival);
}

async function receive(stage: Stage, show: Show, arriving: Promise<Arrival | null>): Promise<void> {
  const arrival = await arriving;
  if (arrival === null) queueStill(show);
  else await adopt(stage, show, arrival);
}

async function nextFrame(stage: Stage, show: Show, style: Style): Promise<void> {
  const pause = timeUntil(Math.max(show.board.readyAt, show.retryAt));
  // A stop does not wait out a fault. The next start finds the board in its row.
  if (stage.isStopping() && timeUntil(show.retryAt) > stage.gapMs) show.frames = [];
  // Short naps, so that a tap is never kept waiting behind a long pause.
  else await (pause > 0 ? sleep(Math.min(pause, stage.gapMs)) : advance(stage, show, style));
}

/** Old boards are retired beside the animation, so that neither holds up the other. */
function startRetirements(stage: Stage, show: Show): void {
  for (const old of show.board.unretired.filter((it) => !show.tried.has(it))) {
    const retiring = retire(stage, show, old).finally(() => show.retirements.delete(retiring));
    show.retirements.add(retiring);
  }
}

async function settle(stage: Stage, show: Show, version: number): Promise<void> {
  show.settled = null;
  await record(stage, show, version);
  if (show.failedWrites === 0 || show.failedWrites >= MOST_WRITES || stage.isStopping()) return;
  show.settled ??= version;
  await sleep(stage.gapMs);
}

/** Starts the most urgent piece of work. Null when there is none left. */
function nextStep(stage: Stage, show: Show, style: Style): Promise<unknown> | null {
  const arriving = show.arrivals.shift();
  if (arriving !== undefined) return receive(stage, show, arriving);

  const clue = show.board.unlocated.find((it) => !show.tried.has(it));
  if (clue !== undefined) return locate(stage, show, clue);

  startRetirements(stage, show);
  if (show.frames.length > 0) return nextFrame(stage, show, style);
  if (show.retirements.size > 0) return Promise.race([...show.retirements, sleep(stage.gapMs)]);
  return show.settled === null ? null : settle(stage, show, show.settled);
}

/** Runs until the board has settled, or cannot. Calls `onDone` before anything can be added. */
export async function perform(stage: Stage, show: Show, onDone: () => void): Promise<void> {
  try {
    for (;;) {
      const step = nextStep(stage, show, await show.style);
      if (step === null) return;
      await step;
    }
  } finally {
    onDone();
  }
}
