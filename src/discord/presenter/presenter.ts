import { channelMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { forGame } from '../../core/game.js';
import { MINUTE } from '../../core/time.js';
import { forKind, isGroup } from '../../match/groups/group.js';
import { isComputerToMove, stateOf, type Match } from '../../match/match.js';
import { pollOf } from '../../match/modes.js';
import type { GroupStorage, MatchStorage } from '../../match/storage.js';
import type { BoardRow } from '../../store/boards.js';
import { isInThread } from '../api/reach.js';
import type { GroupKind } from '../entry.js';
import {
  isFromMessage,
  type FromMessage,
  type Repliable,
  type Visibility,
} from '../interactions/replies.js';
import { messageLink } from '../messages/format.js';
import type { Outgoing } from '../messages/message.js';
import {
  asText,
  audienceOf,
  fit,
  type Audience,
  type Style,
  type StyleFor,
} from '../messages/style.js';
import { BLANK, type BoardState, type Notice, type Reply, type SaveOptions } from './board.js';
import { dispatch, monotonicNow, type DriverParts, type Running, type Target } from './driver.js';
import { framesFor, trimFrames, type Frame } from './frames.js';
import { callsVoters, mayCarry, threadNeedsPost, type Subject } from './placement.js';
import { tokenOf } from './routes.js';
import type { BoardView } from './view.js';

/** `move` animates the last move or the ending. `still` goes straight to the position. */
export type Motion = 'move' | 'still';
export type Placement = 'in-place' | 'below';

/** In frame gaps. A channel takes five edits in five seconds, and its boards need their share. */
const CROWD_GAPS = 4;

/** Whether many members may be changing it at once. */
function isCrowded(subject: Subject): boolean {
  if (isGroup(subject)) return true;
  const poll = pollOf(subject);
  return poll?.stage === 'open' && poll.ballots.length > 0;
}

const NO_PICTURE: Frame = { kind: 'still', weight: 0, draw: () => null };

/** Keeps each match's message in step with what is saved. The rules never wait for it. */
export interface Presenter {
  /** Shows the board as an interaction's first response, and resolves once that is sent. */
  respond(interaction: Repliable, subject: Subject, at: Placement, motion: Motion): Promise<void>;
  /** Answers a key on the board with the move so far. The picture stays, and its frames go on. */
  showDraft(tap: FromMessage, match: Match, draft: string): Promise<void>;
  /** Updates the board where it stands. If that fails, `fallback` is used to post a new one. */
  follow(subject: Subject, motion: Motion, fallback?: Repliable): void;
  /** As `follow`, for a change made from another message, which `answer` first rewrites. */
  followAfter(
    interaction: Repliable,
    subject: Subject,
    motion: Motion,
    answer: () => Promise<void>,
  ): Promise<void>;
  /** Continues a member's animation with the computer's reply, inside the same budget of edits. */
  readonly followReply: (match: Match) => void;
  /** As `follow`, for a match whose row may be gone, and with it the way to the board. */
  followErased(match: Match, row: BoardRow): void;
  /** Posts the board afresh, for news that an edit far up the channel would hide. */
  repost(match: Match): void;
  /** Takes charge of a message about this version of the match, to delete it once that moves on. */
  attach(match: Match, notice: Omit<Notice, 'version'>): void;
  /** The settled board as a message of its own, with no controls. */
  copy(interaction: Repliable, match: Match, visibility?: Visibility): Promise<Outgoing>;
  text(match: Match, t: Style['t']): string;
  /** To the board's message, or to its channel if it has none. */
  link(subject: Subject): Promise<string>;
  isBoard(subject: Subject, messageId: string): Promise<boolean>;
  readonly isShowing: (subject: Subject) => boolean;
  /** Resolves once every board has settled, skipping the frames between. */
  drain(): Promise<void>;
}

interface PresenterParts extends Omit<DriverParts, 'shed' | 'onStep'> {
  readonly views: readonly BoardView[];
  readonly styleFor: StyleFor;
  readonly matches: MatchStorage;
  readonly kinds: readonly GroupKind[];
  readonly groups: GroupStorage;
  readonly gapMs: number;
  /** Asked once for each frame that may be dropped. Under load, it is true for some or all. */
  readonly inHurry: () => boolean;
  readonly onFramesShed: (count: number) => void;
}

/** A match whose board has work under way. Its saves reach the driver in turn, after `last`. */
interface Busy {
  running?: Running;
  audience?: Audience;
  waiting: number;
  last: Promise<void>;
}

export function createPresenter(parts: PresenterParts): Presenter {
  const { views, styleFor, gapMs, now, log } = parts;
  const driver: DriverParts = { ...parts, shed, onStep: releaseIfDone };
  const busy = new Map<string, Busy>();
  // What is remembered of a board between moves. After a restart, the match's row stands in.
  const resting = new LRUCache<string, { board: BoardState; audience?: Audience }>({
    max: 20_000,
    ttl: 15 * MINUTE,
    ttlAutopurge: true,
  });
  // Channels in which Discord has lately refused a picture.
  const textOnly = new LRUCache<string, true>({ max: 20_000, ttl: 15 * MINUTE });
  let onDrained: (() => void) | undefined;

  const boardOf = (subject: Subject): BoardState =>
    (busy.get(subject.id)?.running ?? resting.get(subject.id))?.board ?? {
      ...BLANK,
      id: subject.id,
      gapMs,
      ...(isGroup(subject) && { isIndispensable: true }),
    };

  function shed(frames: readonly Frame[]): number {
    let count = 0;
    while (count < frames.length - 1 && (onDrained !== undefined || parts.inHurry())) count += 1;
    if (count > 0) parts.onFramesShed(count);
    return count;
  }

  function releaseIfDone(id: string): void {
    const { running, audience, waiting } = busy.get(id) ?? {};
    if (waiting || running?.timer || running?.board.inFlight.length) return;
    if (running) resting.set(id, { board: running.board, audience });
    busy.delete(id);
    if (busy.size === 0) onDrained?.();
  }

  /** Counts the match as busy during `work`, which keeps the sweeper off it. Never rejects. */
  async function during(id: string, work: (entry: Busy) => Promise<void>): Promise<void> {
    const entry = busy.get(id) ?? {
      audience: resting.get(id)?.audience,
      waiting: 0,
      last: Promise.resolve(),
    };
    busy.set(id, entry);
    entry.waiting += 1;
    await work(entry).catch((error: unknown) => {
      log.error({ error, board: id }, 'A board was left to the sweeper');
    });
    entry.waiting -= 1;
    releaseIfDone(id);
  }

  function viewOf(subject: Subject, motion: Motion, style: Style): Target & { frames: Frame[] } {
    if (isGroup(subject)) {
      const kind = forKind(parts.kinds, subject);
      const draw: Frame['draw'] = (t) => kind.picture?.(subject, t) ?? null;
      const still: Frame = { kind: 'still', weight: 0, draw };
      return { subject, style, still, frames: [still], words: kind.message(subject, style) };
    }
    const view = forGame(views, subject.game);
    const state = stateOf(view.game, subject);
    // A challenge has no board yet.
    const hasBegun = subject.startedAt !== null;
    const still = hasBegun ? view.still(subject, state) : NO_PICTURE;
    const frames = [...(motion === 'move' && hasBegun ? view.lead(subject, state) : []), still];
    return { subject, style, still, frames, words: view.message(subject, state, style) };
  }

  /** Turns into a text board once Discord refuses its picture. */
  function targetOf(subject: Subject, motion: Motion, style: Style): Target & { frames: Frame[] } {
    if (textOnly.has(subject.place.channelId)) return viewOf(subject, 'still', asText(style));
    const target = viewOf(subject, motion, style);
    function inText(): Outgoing {
      textOnly.set(subject.place.channelId, true);
      // Its target may be a newer save by now.
      const running = busy.get(subject.id)?.running;
      if (running) running.target = targetOf(running.target.subject, 'still', running.target.style);
      return targetOf(subject, 'still', style).words;
    }
    return { ...target, words: { ...target.words, inText } };
  }

  function show(
    given: Subject,
    motion: Motion,
    options: SaveOptions & { readonly draft?: string },
    by?: Repliable,
  ): void {
    async function handOver(entry: Busy): Promise<void> {
      // Handlers can finish out of order, and a late one must still answer with the newest save.
      const isLate = given.revision < boardOf(given).revision;
      const saves = isGroup(given) ? parts.groups : parts.matches;
      const subject = (isLate ? await saves.get(given.id) : null) ?? given;
      if (by) entry.audience = audienceOf(by);
      const style = await styleFor(subject, entry.audience ?? null);
      const held =
        options.draft === undefined
          ? boardOf(subject)
          : { version: given.version, draft: options.draft };
      const draft = held.version === subject.version ? held.draft : '';
      const { frames, ...target } = targetOf(subject, motion, { ...style, draft });
      const shown = framesFor(style.animation, frames);
      const running = (entry.running ??= { board: boardOf(subject), target });
      running.target = target;
      dispatch(driver, running, {
        kind: 'saved',
        revision: subject.revision,
        version: subject.version,
        isComputerToMove: !isGroup(subject) && isComputerToMove(subject),
        frames: trimFrames(shown, shown.length - shed(shown)),
        animation: style.animation,
        gapMs: isCrowded(subject) ? CROWD_GAPS * gapMs : gapMs,
        edits: forGame(views, subject.game).editsPerMove,
        ...options,
        draft,
      });
      if (onDrained) dispatch(driver, running, { kind: 'stopping' });
    }
    void during(given.id, (entry) => {
      const handing = entry.last.then(() => handOver(entry));
      entry.last = handing.catch(() => options.reply?.onAnswered());
      return handing;
    });
  }

  function follow(
    subject: Subject,
    motion: Motion,
    by?: Repliable,
    options: SaveOptions = {},
  ): void {
    const fallback = by && mayCarry(by, subject) ? tokenOf(by, now()) : undefined;
    show(subject, motion, { ...options, fallback }, by);
  }

  function owedTo(interaction: Repliable, tappedId: string | null): Omit<Reply, 'onAnswered'> {
    return { interaction, token: tokenOf(interaction, now()), tappedId, since: monotonicNow() };
  }

  /** The row may not yet have heard of a new message. */
  const messageIdOf = async (subject: Subject): Promise<string | null | undefined> =>
    boardOf(subject).messages.at(-1)?.id ?? (await parts.storage.get(subject.id))?.messageId;

  return {
    respond(interaction, subject, at, motion) {
      const isTap = at === 'in-place' && isFromMessage(interaction) && !interaction.deferred;
      const staysPut =
        isTap && !threadNeedsPost(interaction, subject, interaction.message.id, now());
      const owed = owedTo(interaction, staysPut ? interaction.message.id : null);
      return new Promise((onAnswered) => {
        show(subject, motion, { reply: { ...owed, onAnswered } }, interaction);
      });
    },

    showDraft: (tap, match, draft) =>
      new Promise((onAnswered) => {
        // Once Embed Links is given or taken away, the whole board has to be written anew.
        const isKey = tap.message.embeds.length > 0 === audienceOf(tap).mayEmbed;
        const reply = { ...owedTo(tap, tap.message.id), isKey, onAnswered };
        show(match, 'still', { reply, draft }, tap);
      }),

    follow,
    followReply: (match) =>
      show(match, 'move', { isByComputer: true, ...(callsVoters(match) && { wantsRepost: true }) }),
    followErased: (match, row) => show(match, 'still', { row }),
    attach: (match, notice) =>
      show(match, 'still', { notice: { ...notice, version: match.version } }),
    repost: (match) => show(match, 'still', { wantsRepost: true }),

    // A token can post nothing before its first response, so the board waits for that.
    followAfter: (interaction, subject, motion, answer) =>
      during(subject.id, async () => {
        // The move is saved, so a failure here is no refusal.
        await answer().catch((error: unknown) => {
          log.warn({ error, board: subject.id }, 'A first response failed');
        });
        const boardId = isInThread(interaction) ? await messageIdOf(subject) : null;
        const needsPost = boardId && threadNeedsPost(interaction, subject, boardId, now());
        follow(subject, motion, interaction, needsPost ? { wantsRepost: true } : {});
      }),

    async copy(interaction, match, visibility = 'private') {
      const isAlone = visibility === 'private';
      const style = await styleFor(match, { ...audienceOf(interaction), isAlone });
      const { words, still } = targetOf(match, 'still', style);
      return { ...fit(style, words, still.draw), components: [], ping: [] };
    },

    text(match, t) {
      const view = forGame(views, match.game);
      return view.text(match, stateOf(view.game, match), t);
    },

    async link(subject) {
      const { place } = subject;
      const messageId = await messageIdOf(subject);
      return messageId ? messageLink(place, messageId) : channelMention(place.channelId);
    },

    isBoard: async (subject, messageId) => (await messageIdOf(subject)) === messageId,
    isShowing: ({ id }) => busy.has(id),

    drain: () =>
      new Promise((resolve) => {
        onDrained = resolve;
        if (busy.size === 0) resolve();
        for (const { running } of busy.values()) {
          if (running) dispatch(driver, running, { kind: 'stopping' });
        }
      }),
  };
}
