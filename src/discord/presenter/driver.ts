// Runs a board's state machine: makes its requests, keeps its timer, and says what came of them.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Log } from '../../core/log.js';
import { SECOND } from '../../core/time.js';
import type { Delay } from '../../match/timekeeper.js';
import type { BoardStorage } from '../../store/boards.js';
import { failureOf, OutOfReach, waitAskedBy } from '../api/errors.js';
import { messageLink } from '../messages/format.js';
import type { Outgoing } from '../messages/message.js';
import { fit, type Style } from '../messages/style.js';
import type { BoardEvent, BoardRequest, BoardState, Content, Receipt } from './board.js';
import type { Failed, Succeeded } from './board.js';
import type { Frame } from './frames.js';
import { siteOf, type Subject } from './placement.js';
import { edit, locate, post, remove, respond, type Connection } from './routes.js';
import { step } from './step.js';

/** The newest save, as it is to be shown. Every frame has the same words. */
export type Target = Readonly<{ subject: Subject; style: Style; words: Outgoing; still: Frame }>;

/** All that changes. The timer is set while the board waits for the clock. */
export interface Running {
  board: BoardState;
  target: Target;
  timer?: NodeJS.Timeout;
}

export interface DriverParts extends Connection {
  readonly storage: BoardStorage;
  readonly log: Log;
  /** The board has settled on this save. */
  readonly onShown: (subject: Subject) => void;
  /** Discord refused this save's board, or was slow to take it, and has yet to show its version. */
  readonly onDelayed: (subject: Subject, delay: Delay) => void;
  readonly onChannelGone: (channelId: string) => void;
  /** How many of these to drop before the next is sent. */
  readonly shed: (frames: readonly Frame[]) => number;
  readonly onStep: (boardId: string) => void;
}

/** Since 1970, which keeps nonces apart through a restart, but never set back. */
export const monotonicNow = (): number => performance.timeOrigin + performance.now();

async function send(parts: DriverParts, target: Target, request: BoardRequest): Promise<Receipt> {
  const { subject, style, words, still } = target;
  const site = siteOf(subject);
  const draw = ({ frame, mayPing, keepsEmbeds }: Content): Outgoing => {
    const message = mayPing ? words : { ...words, ping: [] };
    if (keepsEmbeds && style.embeds) return { ...fit(style, message), keepsEmbeds };
    return fit(style, message, (frame ?? still).draw);
  };
  switch (request.kind) {
    case 'respond':
      return { address: await respond(site, request.reply, draw(request.content)) };
    case 'acknowledge':
      return { address: await respond(site, request.reply) };
    case 'edit':
      return { address: await edit(parts, site, request.message, draw(request.content)) };
    case 'post':
      return { address: await post(parts, site, request, draw(request.content)) };
    case 'locate':
      return { address: await locate(parts, site, request.token) };
    case 'remove':
      return remove(parts, site, request.notice).then(() => ({}));
    case 'retire': {
      try {
        return await remove(parts, site, request.message).then(() => ({}));
      } catch (error) {
        if (failureOf(error) !== 'refused') throw error;
      }
      // A board that may not be deleted shrinks to one line.
      const link = messageLink(site, request.boardId);
      const content = site.isPrivate
        ? style.t('board.moved-private')
        : style.t('board.moved', { link });
      return { address: await edit(parts, site, request.message, { content }) };
    }
    case 'read':
      return { row: await parts.storage.get(subject.id) };
    case 'record':
      return parts.storage.record(subject.id, request.row).then(() => ({}));
  }
}

/** A write that takes longer than this has kept its player waiting. */
const SLOW_WRITE_MS = 3 * SECOND;

function delayOf(event: Succeeded | Failed, tookMs: number): Delay | null {
  const { request } = event;
  if (!('content' in request)) return null;
  // A first response that fails is followed at once by an edit or a post.
  if (event.kind === 'succeeded' || request.kind === 'respond')
    return tookMs > SLOW_WRITE_MS ? 'brief' : null;
  return event.failure === 'passing' && request.content.frame !== null ? 'brief' : 'lasting';
}

async function attempt(parts: DriverParts, running: Running, request: BoardRequest): Promise<void> {
  const { subject } = running.target;
  const sentAt = monotonicNow();
  let event: Succeeded | Failed;
  try {
    event = { kind: 'succeeded', request, ...(await send(parts, running.target, request)) };
  } catch (error) {
    const failure = failureOf(error);
    event = { kind: 'failed', request, failure, waitMs: waitAskedBy(error) };
    // A database that is away is asked twice a second, and one warning says enough.
    const isNews = 'content' in request || running.board.rowRetry.failures === 0;
    const isTidying = request.kind === 'retire' || request.kind === 'remove';
    const level = isNews && !isTidying && !(error instanceof OutOfReach) ? 'warn' : 'debug';
    parts.log[level](
      { error, board: subject.id, request: request.kind },
      "A board's request failed",
    );
    // A private board follows its player, so the channel that went may not be the match's own.
    const { isPrivate, channelId } = siteOf(subject);
    if (failure === 'channel-gone' && !isPrivate) parts.onChannelGone(channelId);
  }
  const delay = delayOf(event, monotonicNow() - sentAt);
  const { row, version } = running.board;
  if (delay && row && row.shownVersion < version) parts.onDelayed(running.target.subject, delay);
  dispatch(parts, running, event);
  const { messages, revision } = running.board;
  if ('content' in request && messages.at(-1)?.shows === revision)
    parts.onShown(running.target.subject);
  if (!('reply' in request)) return;
  const isOwed = running.board.replies.some(({ token }) => token === request.reply.token);
  if (!isOwed) request.reply.onAnswered();
}

/** Each turn of the event loop takes up one interaction, and passes at once if none waits. */
const TURNS_GIVEN_WAY = 4;
/** Boards wake one at a time, so that a tap never waits behind all the frames that are due. */
let line = Promise.resolve();

async function giveWay(): Promise<void> {
  for (let turn = 0; turn < TURNS_GIVEN_WAY; turn += 1) await nextTurn();
}

export function dispatch(parts: DriverParts, running: Running, event: BoardEvent): void {
  const now = monotonicNow();
  const { board, requests, wakeAt } = step(running.board, event, now);
  const wake = (): void => {
    if (running.timer !== timer) return;
    const framesShed = parts.shed(board.frames);
    dispatch(
      parts,
      running,
      framesShed ? { kind: 'hurried', framesShed } : { kind: 'time-passed' },
    );
  };
  const joinLine = (): void => void (line = line.then(giveWay)).then(wake);
  running.board = board;
  clearTimeout(running.timer);
  const onTime = board.replies.length > 0 ? wake : joinLine;
  const timer = wakeAt < Infinity ? setTimeout(onTime, Math.ceil(wakeAt - now)) : undefined;
  running.timer = timer;
  for (const request of requests) void attempt(parts, running, request);
  parts.onStep(board.id);
}
