// The values that the presenter's state machine works on. Times are on the monotonic clock.

import type { BoardRecord, BoardRow } from '../../store/boards.js';
import type { Animation } from '../../store/settings.js';
import type { Failure } from '../api/errors.js';
import type { Frame } from './frames.js';
import type { Address, Token } from './routes.js';

export interface BoardMessage extends Address {
  /** The revision whose still it is known to show. */
  readonly shows: number | null;
  /** When it may next be edited. */
  readonly readyAt: number;
}

/** An interaction that is owed the board as its first response. */
export interface Reply {
  readonly token: Token;
  /** The message to rewrite. Null makes a new one. */
  readonly tappedId: string | null;
  readonly since: number;
}

/** Given the same nonce within a few minutes, Discord answers with the message that it has. */
export interface Nonce {
  readonly value: string;
  /** The oldest revision that was sent with it, if that is known. */
  readonly revision: number | null;
}

export interface BoardState {
  readonly matchId: string;
  /** The least time between two edits of a message. */
  readonly gapMs: number;
  readonly isStopping: boolean;

  /** Of the newest save. */
  readonly revision: number;
  readonly version: number;
  readonly isComputerToMove: boolean;
  /** The pictures that are yet to be sent, ending on the still. */
  readonly frames: readonly Frame[];
  readonly editsLeft: number;

  /** The last is the board. The others used to be, and are yet to be retired. */
  readonly messages: readonly BoardMessage[];
  /** Tokens whose first response may be a message that we do not know. */
  readonly unlocated: readonly Token[];
  /** Of a post that is under way, or whose answer was lost. */
  readonly nonce: Nonce | null;
  /** A board that was posted and then deleted is not posted again unasked. */
  readonly wasPosted: boolean;
  readonly wantsRepost: boolean;
  /** Lets a new board be posted if the old one cannot be reached. */
  readonly fallback: Token | null;
  readonly replies: readonly Reply[];
  readonly inFlight: readonly BoardRequest[];

  /** Discord will not take an edit until a player acts. */
  readonly isRefused: boolean;
  readonly retry: Retry;
  /** Ids and tokens that could not be retired or located just now. */
  readonly leftToSweeper: readonly string[];

  /** What the database last held. Null until it has been read. */
  readonly row: BoardRecord | null;
  readonly rowRetry: Retry;
}

export interface Retry {
  readonly failures: number;
  readonly at: number;
}

/** The newest save's words, with one picture. */
export interface Content {
  readonly revision: number;
  /** Null is the still. */
  readonly frame: Frame | null;
  /** Only a match's first message notifies, or `/othello board` would ping a guest without end. */
  readonly mayPing: boolean;
}

export type BoardRequest =
  | { readonly kind: 'respond'; readonly reply: Reply; readonly content: Content }
  | { readonly kind: 'acknowledge'; readonly reply: Reply }
  | { readonly kind: 'edit'; readonly message: BoardMessage; readonly content: Content }
  | {
      readonly kind: 'post';
      readonly nonce: Nonce;
      readonly fallback: Token | null;
      readonly content: Content;
    }
  | { readonly kind: 'locate'; readonly token: Token }
  | { readonly kind: 'retire'; readonly message: BoardMessage; readonly boardId: string }
  | { readonly kind: 'read' }
  | { readonly kind: 'record'; readonly row: BoardRecord };

export interface Saved extends Pick<BoardState, 'revision' | 'version' | 'isComputerToMove'> {
  readonly kind: 'saved';
  readonly frames: readonly Frame[];
  readonly animation: Animation;
  /** Null for the computer's move, which continues the member's animation within its edits. */
  readonly edits: number | null;
  readonly reply?: Omit<Reply, 'since'>;
  readonly fallback?: Token;
  readonly wantsRepost?: true;
}

export interface Succeeded {
  readonly kind: 'succeeded';
  readonly request: BoardRequest;
  /** The message that was written or found, if Discord said which. */
  readonly address?: Address | null;
  /** What was read. Null if the match has been erased. */
  readonly row?: BoardRow | null;
}

export interface Failed {
  readonly kind: 'failed';
  readonly request: BoardRequest;
  readonly failure: Failure;
  /** How long Discord asked us to wait. */
  readonly waitMs: number;
}

export type BoardEvent =
  | Saved
  | Succeeded
  | Failed
  | { readonly kind: 'time-passed'; readonly shedsFrames: boolean }
  | { readonly kind: 'stopping' };

export const NO_RETRY: Retry = { failures: 0, at: 0 };

export function newBoard(matchId: string, gapMs: number): BoardState {
  return {
    matchId,
    gapMs,
    isStopping: false,
    revision: 0,
    version: 0,
    isComputerToMove: false,
    frames: [],
    editsLeft: 0,
    messages: [],
    unlocated: [],
    nonce: null,
    wasPosted: false,
    wantsRepost: false,
    fallback: null,
    replies: [],
    inFlight: [],
    isRefused: false,
    retry: NO_RETRY,
    leftToSweeper: [],
    row: null,
    rowRetry: NO_RETRY,
  };
}
