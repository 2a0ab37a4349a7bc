// Every message that may show a match stays in its row until it has been dealt with, so that a
// crash leaves no board behind: by its id, or while that is unknown as `app/token` or `/nonce`.
// A notice is there as `id@channel@version`.

import { isDeepStrictEqual } from 'node:util';
import type { BoardRecord, BoardRow } from '../../store/boards.js';
import type { BoardState, Nonce, Notice, Token } from './board.js';

export const entryOf = (key: Token | Nonce): string =>
  `${'applicationId' in key ? key.applicationId : ''}/${key.value}`;

const formatNotice = ({ id, channelId, version }: Notice): string =>
  `${id}@${channelId}@${version}`;

function parseNotice(entry: string): Notice[] {
  const [id, channelId, version] = entry.split('@');
  return id && channelId ? [{ id, channelId, version: Number(version) }] : [];
}

export const isInRow = ({ row }: BoardState, entry: string): boolean =>
  row !== null && (row.messageId === entry || row.otherMessages.includes(entry));

/** Adds what the row knows to what has been learnt while it was being read. */
export function withRow(board: BoardState, row: BoardRow): BoardState {
  if (board.row !== null) return board;
  const notices = row.otherMessages
    .flatMap(parseNotice)
    .filter(({ id }) => board.notices.every((it) => it.id !== id));
  const boards = row.otherMessages.filter((it) => !it.includes('@'));
  const entries = [...boards, row.messageId ?? []].flat().map((it) => it.split('/'));
  const ids = entries.flatMap(([id = '', value]) => (value === undefined ? id : []));
  // Discord will say if a token has expired.
  const tokens = entries.flatMap(([applicationId, value]) =>
    applicationId && value ? { applicationId, value, expiresAt: Infinity } : [],
  );
  const nonce = entries.find(([applicationId]) => applicationId === '')?.[1];
  const unknown = ids.filter((id) => board.messages.every((it) => it.id !== id));
  // A key sends no picture, so it takes the row's word that the right one is there.
  const isShown = row.shownVersion === board.version && boards.length === 0;
  const isKeyed = board.replies.some((it) => it.isKey && it.tappedId === row.messageId);
  const known = board.messages.map((it) =>
    isShown && isKeyed && it.id === row.messageId ? { ...it, shows: board.revision } : it,
  );
  return {
    ...board,
    row: { ...row, version: 0, status: 'behind' },
    messages: [...unknown.map((id) => ({ id, shows: null, readyAt: 0 })), ...known],
    notices: [...notices, ...board.notices],
    unlocated: [...tokens, ...board.unlocated],
    nonce: nonce === undefined ? null : { value: nonce, revision: null },
    wasPosted: board.wasPosted || ids.length > 0 || row.shownVersion > 0,
  };
}

/** What to write, if anything. A new message is written at once, and all else at the end. */
export function nextRow(board: BoardState, row: BoardRecord, isIdle: boolean): BoardRecord | null {
  const { messages, notices, unlocated, nonce, version } = board;
  const current = messages.at(-1);
  const messageId = current?.id ?? null;
  const otherMessages = [
    ...[...unlocated, nonce ?? []].flat().map(entryOf),
    ...messages.slice(0, -1).map(({ id }) => id),
    ...notices.map(formatNotice),
  ];
  const isTidy = otherMessages.length === notices.filter((it) => it.version >= version).length;
  // A board that was deleted has nothing left to show.
  const isShown = current ? current.shows === board.revision : isIdle && board.wasPosted;
  const shownVersion = isShown ? version : row.shownVersion;
  const hasMoved = messageId !== row.messageId || otherMessages.some((it) => !isInRow(board, it));
  // The bot's own tries at a post must not earn the sweeper more tries.
  const isPosting = nonce !== null && !isInRow(board, entryOf(nonce));
  const isDone = isIdle && isTidy && (isShown || board.isRefused);
  const status = isDone ? 'done' : hasMoved && !isPosting ? 'moving' : 'behind';
  const next: BoardRecord = { messageId, otherMessages, shownVersion, version, status };
  // A write that failed may have landed, so the row is no longer known.
  const isUnsure = board.rowRetry.failures > 0;
  return hasMoved || isUnsure || (isIdle && !isDeepStrictEqual(next, row)) ? next : null;
}
