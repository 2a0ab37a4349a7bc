// What a board learns from a request that has succeeded or failed.

import { NO_RETRY, type BoardMessage, type BoardRequest, type BoardState } from './board.js';
import type { Address, Content, Failed, Reply, Succeeded, Token } from './board.js';
import { withRow } from './row.js';

/** The pause before each new try at a still, in frame gaps. Then the sweeper takes over. */
const RETRY_GAPS = [2, 8, 32];

/** A gap apart, so that a database that is back within a minute still hears where the board is. */
const MOST_ROW_TRIES = 120;

/** A new way to the board, or a write that got through, wipes out the failures before it. */
const REACHED = { isRefused: false, retry: NO_RETRY };

const POST_OVER = { nonce: null, wantsRepost: false, fallback: null };

function without(board: BoardState, request: BoardRequest): BoardState {
  const inFlight = board.inFlight.filter((it) => it !== request);
  const replies = board.replies.filter((it) => !('reply' in request) || it !== request.reply);
  return { ...board, inFlight, replies };
}

function withoutToken(board: BoardState, token: Token): BoardState {
  return { ...board, unlocated: board.unlocated.filter((it) => it !== token) };
}

/** If it was the board, an older one that is not yet retired takes its place. */
function withoutMessage(board: BoardState, id: string | null): BoardState {
  return { ...board, messages: board.messages.filter((it) => it.id !== id) };
}

function amend(board: BoardState, id: string, change: Partial<BoardMessage>): BoardState {
  const messages = board.messages.map((it) => (it.id === id ? { ...it, ...change } : it));
  return { ...board, messages };
}

/** Of a new message and the board, the lower in the channel becomes the board. */
function withMessage(board: BoardState, message?: BoardMessage): BoardState {
  if (message === undefined) return board;
  const { messages } = withoutMessage(board, message.id);
  const isLowest = BigInt(message.id) >= BigInt(board.messages.at(-1)?.id ?? 0);
  if (!isLowest) return { ...board, messages: [message, ...messages] };
  return { ...board, ...REACHED, messages: [...messages, message], wasPosted: true };
}

/** A player has brought a newer token for the message, or has taken the board elsewhere. */
function isOutdated({ messages }: BoardState, { id, via }: Address): boolean {
  const current = messages.at(-1);
  return current?.id !== id || current.via !== via;
}

/** A message that became the board during its retirement stays listed, since it may still be there. */
function afterRetiring(board: BoardState, id: string): BoardState {
  const stays = board.messages.at(-1)?.id === id;
  return stays ? amend(board, id, { shows: null }) : withoutMessage(board, id);
}

function withoutNotice(board: BoardState, id: string): BoardState {
  return { ...board, notices: board.notices.filter((it) => it.id !== id) };
}

/** A first response that is to be a new message. */
export function withNewReply(board: BoardState, reply: Reply): BoardState {
  const replies = [...board.replies, { ...reply, tappedId: null }];
  return { ...board, replies, unlocated: [...board.unlocated, reply.token] };
}

/** What a message holds once this is written to it. */
function showing(
  board: BoardState,
  id: string,
  content: Content,
  now: number,
): Omit<BoardMessage, keyof Address> {
  const { frame, revision, draft, keepsEmbeds } = content;
  if (!keepsEmbeds) {
    const readyAt = now + Math.max(board.gapMs, frame?.holdMs?.() ?? 0);
    return { shows: frame === null ? revision : null, readyAt, draft };
  }
  const { shows = null, readyAt = 0 } = board.messages.find((it) => it.id === id) ?? {};
  return { shows, readyAt, draft };
}

export function afterSuccess(before: BoardState, event: Succeeded, now: number): BoardState {
  const { request, address, row } = event;
  const board = without(before, request);
  const found = (shows: number | null): BoardMessage | undefined =>
    address && { ...address, shows, readyAt: now + board.gapMs };

  switch (request.kind) {
    case 'respond': {
      if (!address) return board;
      const message = { ...address, ...showing(board, address.id, request.content, now) };
      return request.reply.tappedId === null
        ? withMessage(withoutToken(board, request.reply.token), message)
        : { ...amend(board, message.id, message), ...REACHED };
    }
    case 'acknowledge':
      return address ? { ...amend(board, address.id, address), ...REACHED } : board;
    case 'edit': {
      const { message, content } = request;
      const edited = amend(board, message.id, showing(board, message.id, content, now));
      if (isOutdated(board, message)) return edited;
      return { ...amend(edited, message.id, { via: address?.via }), ...REACHED };
    }
    case 'post':
      return withMessage({ ...board, ...POST_OVER }, found(request.nonce.revision));
    case 'locate':
      return withMessage(withoutToken(board, request.token), found(null));
    case 'retire':
      return afterRetiring(board, request.message.id);
    case 'remove':
      return withoutNotice(board, request.notice.id);
    case 'read': {
      // An erased match gets no new board.
      const erased = { messageId: null, otherMessages: [], shownVersion: board.version };
      return { ...withRow(board, row ?? erased), rowRetry: NO_RETRY };
    }
    case 'record':
      return { ...board, row: request.row, rowRetry: NO_RETRY };
  }
}

/** Any frame but the still is simply lost. */
function tryLater(board: BoardState, { frame }: Content, waitMs: number, now: number): BoardState {
  const { failures } = board.retry;
  const gaps = frame === null ? (RETRY_GAPS[failures] ?? Infinity) : 1;
  const at = now + Math.max(waitMs, gaps * board.gapMs);
  return { ...board, retry: { failures: failures + (frame === null ? 1 : 0), at } };
}

export function afterFailure(before: BoardState, event: Failed, now: number): BoardState {
  const { request, failure, waitMs } = event;
  const board = without(before, request);
  const mayPass = failure === 'passing';
  const leave = (key: string): string[] => [...board.leftToSweeper, key];

  switch (request.kind) {
    case 'respond':
    case 'acknowledge': {
      // The move is saved, so the board catches up by a search for the message, or by an edit.
      const { token, tappedId } = request.reply;
      if (failure === 'message-gone' && tappedId !== null) {
        return withNewReply(withoutMessage(board, tappedId), { ...request.reply, since: now });
      }
      return failure === 'token-dead' ? withoutToken(board, token) : board;
    }
    case 'edit': {
      if (failure === 'message-gone') return withoutMessage(board, request.message.id);
      if (isOutdated(board, request.message)) return board;
      if (mayPass) return tryLater(board, request.content, waitMs, now);
      const fallback = failure === 'channel-gone' ? null : board.fallback;
      return { ...board, isRefused: true, fallback };
    }
    case 'post': {
      if (mayPass) return tryLater(board, request.content, waitMs, now);
      // The nonce belongs to a message that has been deleted, so the next try needs a new one.
      if (failure === 'message-gone')
        return tryLater({ ...board, nonce: null }, request.content, waitMs, now);
      return { ...board, ...POST_OVER, isRefused: board.isRefused || board.messages.length === 0 };
    }
    case 'locate':
      if (!mayPass) return withoutToken(board, request.token);
      return { ...board, leftToSweeper: leave(request.token.value) };
    case 'retire': {
      const { id } = request.message;
      if (!mayPass) return afterRetiring(board, id);
      return { ...amend(board, id, { shows: null }), leftToSweeper: leave(id) };
    }
    case 'remove': {
      const { id } = request.notice;
      return mayPass ? { ...board, leftToSweeper: leave(id) } : withoutNotice(board, id);
    }
    case 'read':
    case 'record': {
      const failures = board.rowRetry.failures + 1;
      const at = failures < MOST_ROW_TRIES ? now + board.gapMs : Infinity;
      return { ...board, rowRetry: { failures, at } };
    }
  }
}
