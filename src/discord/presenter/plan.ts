// What a board should ask for next, and when. A message has at most one write in flight, since two
// could land in either order and take it backwards.

import { SECOND } from '../../core/time.js';
import type { BoardRequest, BoardState, Content, Reply, Retry } from './board.js';
import { trimFrames, type Frame } from './frames.js';
import { entryOf, isInRow, nextRow } from './row.js';

/** How long a first response may be held back. It leaves most of Discord's three seconds. */
export const PATIENCE_MS = SECOND;

export interface Planned {
  readonly at: number;
  readonly request: BoardRequest;
  /** What making the request changes. */
  readonly change?: Partial<BoardState>;
}

const hasInFlight = ({ inFlight }: BoardState, ...kinds: BoardRequest['kind'][]): boolean =>
  inFlight.some(({ kind }) => kinds.includes(kind));

const isBeingWritten = ({ inFlight }: BoardState, id: string): boolean =>
  inFlight.some((it) =>
    it.kind === 'respond' ? it.reply.tappedId === id : 'message' in it && it.message.id === id,
  );

/** A message is sent only once the row can lead to it, unless the database is away. */
const awaitsRow = (board: BoardState, entry: string): boolean =>
  hasInFlight(board, 'read', 'record') && !isInRow(board, entry);

/** A stop does not wait out a fault. The next start finds the board in its row. */
const timeOf = ({ isStopping }: BoardState, { at }: Retry): number =>
  isStopping && at > 0 ? Infinity : at;

/** The next picture, and those that are left, if there are to be `most` at most. */
function takeFrame(board: BoardState, most: number): { content: Content; frames: Frame[] } {
  const [first = null, ...frames] = trimFrames(board.frames, most);
  const frame = frames.length > 0 ? first : null;
  const { revision, draft, wasPosted } = board;
  return { content: { revision, draft, frame, mayPing: !wasPosted }, frames };
}

function draftAlone({ revision, draft }: BoardState): Content {
  return { revision, draft, frame: null, mayPing: false, keepsEmbeds: true };
}

function planReply(board: BoardState, reply: Reply): Planned[] {
  if (board.inFlight.some((it) => 'reply' in it && it.reply === reply)) return [];
  const { token, tappedId, since } = reply;
  const latest = since + PATIENCE_MS;
  if (tappedId !== null && isBeingWritten(board, tappedId)) {
    return [{ at: latest, request: { kind: 'acknowledge', reply } }];
  }
  const { content, frames } =
    reply.isKey && tappedId !== null
      ? { content: draftAlone(board), frames: board.frames }
      : takeFrame(board, board.editsLeft + 1);
  const at = awaitsRow(board, tappedId ?? entryOf(token)) ? latest : 0;
  return [{ at, request: { kind: 'respond', reply, content }, change: { frames } }];
}

function planLocations({ unlocated, replies, inFlight, leftToSweeper }: BoardState): Planned[] {
  const taken = [...replies, ...inFlight].flatMap((it) => ('token' in it ? it.token : []));
  return unlocated
    .filter((token) => !taken.includes(token) && !leftToSweeper.includes(token.value))
    .map((token) => ({ at: 0, request: { kind: 'locate', token } }));
}

/** Whether the board is about to change messages, so that any other write might be wasted. */
export const mayMove = (board: BoardState): boolean =>
  board.replies.length > 0 ||
  hasInFlight(board, 'locate', 'post') ||
  planLocations(board).length > 0;

function planUpdate(board: BoardState): Planned[] {
  const { messages, nonce, fallback, editsLeft, isComputerToMove } = board;
  const message = messages.at(-1);
  if (message && isBeingWritten(board, message.id)) return [];
  const at = Math.max(message?.readyAt ?? 0, timeOf(board, board.retry));

  if (nonce !== null) {
    if (awaitsRow(board, entryOf(nonce))) return [];
    // A post is never animated, so that it is true even if we never learn that it arrived.
    const { content, frames } = takeFrame(board, 1);
    return [{ at, request: { kind: 'post', nonce, fallback, content }, change: { frames } }];
  }
  if (message === undefined || message.shows === board.revision || board.isRefused) return [];
  // While the computer thinks, one edit is kept back for its move.
  if (isComputerToMove && editsLeft <= 1) return [];
  const { content, frames } = takeFrame(board, editsLeft - (isComputerToMove ? 1 : 0));
  const change = { frames, editsLeft: editsLeft - 1 };
  return [{ at, request: { kind: 'edit', message, content }, change }];
}

/** For a key whose own answer did not get through. It does not wait for the next frame. */
function planDraft(board: BoardState): Planned[] {
  const message = board.messages.at(-1);
  if (message === undefined || (message.draft ?? '') === board.draft) return [];
  if (board.isRefused || isBeingWritten(board, message.id)) return [];
  const request = { kind: 'edit', message, content: draftAlone(board) } as const;
  return [{ at: timeOf(board, board.retry), request }];
}

function planRetirements(board: BoardState): Planned[] {
  const boardId = board.messages.at(-1)?.id ?? '';
  return board.messages
    .filter(({ id }) => id !== boardId && !board.leftToSweeper.includes(id))
    .filter(({ id }) => !isBeingWritten(board, id))
    .map((message) => ({ at: message.readyAt, request: { kind: 'retire', message, boardId } }));
}

function planRemovals({ notices, version, inFlight, leftToSweeper }: BoardState): Planned[] {
  return notices
    .filter((it) => it.version < version && !leftToSweeper.includes(it.id))
    .filter(({ id }) => !inFlight.some((it) => it.kind === 'remove' && it.notice.id === id))
    .map((notice) => ({ at: 0, request: { kind: 'remove', notice } }));
}

function planRow(board: BoardState, isIdle: boolean): Planned[] {
  if (hasInFlight(board, 'read', 'record')) return [];
  const at = timeOf(board, board.rowRetry);
  if (board.row === null) return [{ at, request: { kind: 'read' } }];
  const row = nextRow(board, board.row, isIdle);
  return row === null ? [] : [{ at, request: { kind: 'record', row } }];
}

/** All that the board would ask for if nothing else happened, the most urgent first. */
export function plan(board: BoardState): Planned[] {
  const ofDiscord = [
    ...board.replies.flatMap((reply) => planReply(board, reply)),
    ...planLocations(board),
    ...(mayMove(board)
      ? []
      : [...planUpdate(board), ...planDraft(board), ...planRetirements(board)]),
    ...planRemovals(board),
  ];
  const isIdle = board.inFlight.length === 0 && ofDiscord.every(({ at }) => at === Infinity);
  return [...planRow(board, isIdle), ...ofDiscord];
}
