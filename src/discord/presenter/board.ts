// The values that the presenter's state machine works on. Times are on the monotonic clock.

import type { BoardRecord, BoardRow } from '../../store/boards.js';
import type { Animation } from '../../store/settings.js';
import type { Failure } from '../api/errors.js';
import type { Repliable } from '../interactions/replies.js';
import type { Frame } from './frames.js';

/** An interaction's token: the one way to an ephemeral message, and one that needs no permission. */
export interface Token {
  readonly applicationId: string;
  readonly value: string;
  readonly expiresAt: number;
}

export interface Address {
  readonly id: string;
  /** `path` is how that token names the message. */
  readonly via?: { readonly token: Token; readonly path: string };
}

/** `shows` is the revision whose still it is known to show. It gets no frame before `readyAt`. */
export type BoardMessage = Address &
  Readonly<{ shows: number | null; readyAt: number; draft?: string }>;

/** A message about one version of a match, such as a ping. It is deleted once the match moves on. */
export type Notice = Address & Readonly<{ channelId: string; version: number }>;

/** Discord answers a repeated nonce with the message that it has, of `revision` or a later one. */
export type Nonce = Readonly<{ value: string; revision: number | null }>;

/** A first response that is owed. It rewrites the tapped message, or else makes a new one. */
export interface Reply {
  readonly interaction: Repliable;
  readonly token: Token;
  readonly tappedId: string | null;
  /** A key changes only the draft. */
  readonly isKey?: boolean;
  readonly since: number;
  readonly onAnswered: () => void;
}

export type Retry = Readonly<{ failures: number; at: number }>;

export const NO_RETRY: Retry = { failures: 0, at: 0 };

/** A board that nothing is known of yet. */
export const BLANK = {
  /** Of the newest save. */
  revision: 0,
  version: 0,
  isComputerToMove: false,
  /** What its keys hold of the next move. It is never saved, and goes when the version moves on. */
  draft: '',
  /** The pictures that are yet to be sent, ending on the still. */
  frames: [] as readonly Frame[],
  editsLeft: 0,
  /** The last is the board. The others used to be, and are yet to be retired. */
  messages: [] as readonly BoardMessage[],
  notices: [] as readonly Notice[],
  /** Tokens whose first response may be a message that we do not know. */
  unlocated: [] as readonly Token[],
  /** Of a post that is due or under way, or whose answer was lost. */
  nonce: null as Nonce | null,
  /** A board that was posted and then deleted is not posted again unasked. */
  wasPosted: false,
  /** Unless it is this, as a group's message is. */
  isIndispensable: false,
  wantsRepost: false,
  /** Lets a new board be posted if the old one cannot be reached. */
  fallback: null as Token | null,
  replies: [] as readonly Reply[],
  inFlight: [] as readonly BoardRequest[],
  /** Discord will take no edit until a player acts. */
  isRefused: false,
  retry: NO_RETRY,
  /** Ids and tokens that could not be retired, removed or located just now. */
  leftToSweeper: [] as readonly string[],
  /** What the database last held. Null until it has been read. */
  row: null as BoardRecord | null,
  rowRetry: NO_RETRY,
  isStopping: false,
};

/** `gapMs` is the least time between two edits of a message. */
export type BoardState = Readonly<typeof BLANK & { id: string; gapMs: number }>;

/** The newest save's words and draft, with a frame or else its still. */
export interface Content {
  readonly revision: number;
  readonly draft: string;
  readonly frame: Frame | null;
  /** Only a first message may notify. */
  readonly mayPing: boolean;
  /** It is sent for the draft's sake, and leaves the picture as it is. */
  readonly keepsEmbeds?: true;
}

export type BoardRequest = Readonly<
  | { kind: 'respond'; reply: Reply; content: Content }
  | { kind: 'acknowledge'; reply: Reply }
  | { kind: 'edit'; message: BoardMessage; content: Content }
  | { kind: 'post'; nonce: Nonce; fallback: Token | null; content: Content }
  | { kind: 'locate'; token: Token }
  | { kind: 'retire'; message: BoardMessage; boardId: string }
  | { kind: 'remove'; notice: Notice }
  | { kind: 'read' }
  | { kind: 'record'; row: BoardRecord }
>;

export type Saved = Pick<
  BoardState,
  'revision' | 'version' | 'isComputerToMove' | 'draft' | 'frames'
> &
  Readonly<{ kind: 'saved'; animation: Animation; edits: number } & SaveOptions>;

export interface SaveOptions {
  readonly reply?: Reply;
  readonly fallback?: Token;
  /** From this save on. */
  readonly gapMs?: number;
  readonly wantsRepost?: true;
  readonly notice?: Notice;
  /** The computer's move continues the member's animation, within the same edits. */
  readonly isByComputer?: true;
  /** For a match whose row may have been erased. */
  readonly row?: BoardRow;
}

/** The message that was written or found, if Discord said which, or the row that was read. */
export type Receipt = Readonly<{ address?: Address; row?: BoardRow | null }>;
export type Succeeded = Readonly<{ kind: 'succeeded'; request: BoardRequest }> & Receipt;
export type Failed = Readonly<{
  kind: 'failed';
  request: BoardRequest;
  failure: Failure;
  waitMs: number;
}>;

export type BoardEvent =
  | Saved
  | Succeeded
  | Failed
  | { readonly kind: 'hurried'; readonly framesShed: number }
  | { readonly kind: 'time-passed' | 'stopping' };
