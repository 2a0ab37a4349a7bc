import { NO_RETRY, type BoardEvent, type BoardRequest, type BoardState } from './board.js';
import type { Reply, Saved } from './board.js';
import { framesFor, trimFrames } from './frames.js';
import { afterFailure, afterSuccess, withNewReply } from './outcomes.js';
import { mayMove, plan } from './plan.js';
import { withRow } from './row.js';

export interface Decision {
  readonly board: BoardState;
  /** To be made at once. Each must come back as an event, having succeeded or failed. */
  readonly requests: readonly BoardRequest[];
  /** When to say that time has passed. Infinity if nothing waits for the clock. */
  readonly wakeAt: number;
}

/** Handlers can finish out of order, so a save that is not the newest changes no picture. */
function withSave(board: BoardState, saved: Saved): BoardState {
  const { revision, version, isComputerToMove, isByComputer, animation, draft } = saved;
  if (revision <= board.revision) return { ...board, draft };
  const frames = framesFor(animation, [...(isByComputer ? board.frames : []), ...saved.frames]);
  return { ...board, revision, version, isComputerToMove, draft, frames };
}

function withReply(board: BoardState, reply: Reply): BoardState {
  const { tappedId: id } = reply;
  const isGoing = board.inFlight.some((it) => it.kind === 'retire' && it.message.id === id);
  if (id === null || isGoing) return withNewReply(board, reply);
  // The message that the player is looking at becomes the board.
  const tapped = board.messages.find((it) => it.id === id) ?? { id, shows: null, readyAt: 0 };
  const messages = [...board.messages.filter((it) => it !== tapped), tapped];
  return { ...board, replies: [...board.replies, reply], messages, wasPosted: true };
}

function afterSave(before: BoardState, saved: Saved): BoardState {
  const board = withSave(saved.row ? withRow(before, saved.row) : before, saved);
  const { notice } = saved;
  return {
    ...(saved.reply ? withReply(board, saved.reply) : board),
    notices: [...board.notices.filter(({ id }) => id !== notice?.id), ...(notice ? [notice] : [])],
    editsLeft: saved.isByComputer ? board.editsLeft : saved.edits,
    gapMs: saved.gapMs ?? board.gapMs,
    fallback: saved.fallback ?? board.fallback,
    wantsRepost: saved.wantsRepost ?? board.wantsRepost,
    // Whatever had failed gets another try, and the sweeper must be called off afresh.
    isRefused: false,
    retry: NO_RETRY,
    leftToSweeper: [],
    rowRetry: { failures: Math.min(1, board.rowRetry.failures), at: 0 },
    row: board.row && { ...board.row, status: 'behind' },
  };
}

function apply(board: BoardState, event: BoardEvent, now: number): BoardState {
  switch (event.kind) {
    case 'saved':
      return afterSave(board, event);
    case 'succeeded':
      return afterSuccess(board, event, now);
    case 'failed':
      return afterFailure(board, event, now);
    case 'time-passed':
      return board;
    case 'hurried':
      return { ...board, frames: trimFrames(board.frames, board.frames.length - event.framesShed) };
    case 'stopping':
      return { ...board, isStopping: true };
  }
}

function needsPost(board: BoardState): boolean {
  const { row, messages, isRefused } = board;
  if (row === null || board.nonce !== null || mayMove(board)) return false;
  if (board.wantsRepost && (row.shownVersion < board.version || messages.length === 0)) return true;
  if (board.fallback !== null) return messages.length === 0 || isRefused;
  return (!board.wasPosted || (board.isIndispensable && messages.length === 0)) && !isRefused;
}

/** The presenter's one decision: given what has happened, what a board becomes and asks for. */
export function step(before: BoardState, event: BoardEvent, now: number): Decision {
  let board = apply(before, event, now);
  if (needsPost(board)) {
    // Each post has its own nonce, of at most 25 characters.
    const { id, revision } = board;
    const value = `${id.slice(0, 10)}${Math.floor(now).toString(36)}${revision.toString(36)}`;
    board = { ...board, nonce: { value, revision } };
  }

  const requests: BoardRequest[] = [];
  let planned = plan(board);
  for (let due; (due = planned.find(({ at }) => at <= now)); planned = plan(board)) {
    board = { ...board, ...due.change, inFlight: [...board.inFlight, due.request] };
    requests.push(due.request);
  }

  const wakeAt = Math.min(...planned.map(({ at }) => at));
  const isAtRest = board.inFlight.length === 0 && wakeAt === Infinity;
  // A board is remembered between moves, when its frames would keep a whole game in memory.
  if (isAtRest) board = { ...board, frames: [], fallback: null, wantsRepost: false };
  return { board, requests, wakeAt };
}
