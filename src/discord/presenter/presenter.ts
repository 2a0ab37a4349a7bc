import { channelMention } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../core/time.js';
import { isComputerToMove, isPrivate, stateOf, type Match } from '../../match/match.js';
import type { MatchStorage } from '../../match/storage.js';
import type { BoardRow } from '../../store/boards.js';
import type { Repliable } from '../interactions/replies.js';
import { messageLink } from '../messages/format.js';
import type { Outgoing } from '../messages/message.js';
import { audienceOf, type Audience, type Style, type StyleFor } from '../messages/style.js';
import { newBoard, type BoardState, type Saved } from './board.js';
import { createDriver, type Driver, type DriverParts } from './driver.js';
import { framesFor, type Frame } from './frames.js';
import { rewrittenBy, type Placement } from './routes.js';
import { targetOf, type Motion } from './target.js';
import type { BoardView } from './view.js';

export type { Motion };

/** Keeps each match's message in step with what is saved. The rules never wait for it. */
export interface Presenter {
  /** Shows the board as an interaction's first response, and resolves once that is sent. */
  respond(interaction: Repliable, match: Match, at: Placement, motion: Motion): Promise<void>;
  /** Updates the board where it stands. If that fails, `fallback` is used to post a new one. */
  follow(match: Match, motion: Motion, fallback?: Repliable): void;
  /** As `follow`, for a change made from another message, which `answer` first rewrites. */
  followAfter(
    interaction: Repliable,
    match: Match,
    motion: Motion,
    answer: () => Promise<void>,
  ): Promise<void>;
  /** Continues a member's animation with the computer's reply, inside the same budget of edits. */
  readonly followReply: (match: Match) => void;
  /** As `follow`, for a match whose row may be gone, and with it the way to the board. */
  followErased(match: Match, row: BoardRow): void;
  /** Posts the board afresh, for news that an edit far up the channel would hide. */
  repost(match: Match): void;
  /** The settled board as a message of its own, with no controls. */
  copy(interaction: Repliable, match: Match): Promise<Outgoing>;
  text(match: Match, t: Style['t']): string;
  /** To the board's message, or to its channel if it has none. */
  link(match: Match): Promise<string>;
  readonly isShowing: (match: Match) => boolean;
  /** Resolves once every board has settled, skipping the frames between. */
  drain(): Promise<void>;
}

interface PresenterParts extends Omit<DriverParts, 'sheds' | 'onStep'> {
  readonly views: readonly BoardView[];
  readonly styleFor: StyleFor;
  readonly matches: Pick<MatchStorage, 'get'>;
  readonly gapMs: number;
  /** True under load: go straight to the last frame. */
  readonly inHurry: () => boolean;
  readonly onFramesShed: (count: number) => void;
}

/** What is remembered of a board between moves. After a restart, the match's row stands in. */
interface Remembered {
  board: BoardState;
  audience: Audience | null;
}

/** A match whose board has work under way. */
interface Busy {
  readonly remembered: Remembered;
  driver?: Driver;
  isAtRest: boolean;
  /** Saves that have yet to reach the driver. They go in turn, each after `lastLoad`. */
  arriving: number;
  lastLoad: Promise<unknown>;
}

interface Update extends Partial<Pick<Saved, 'edits' | 'reply' | 'fallback' | 'wantsRepost'>> {
  readonly motion: Motion;
  readonly interaction?: Repliable;
  readonly row?: BoardRow;
}

export function createPresenter(parts: PresenterParts): Presenter {
  const { views, styleFor, routes, log } = parts;
  const memory = new LRUCache<string, Remembered>({
    max: 20_000,
    ttl: 15 * MINUTE,
    ttlAutopurge: true,
  });
  const busy = new Map<string, Busy>();
  let onDrained: (() => void) | undefined;

  function viewOf(match: Match): BoardView {
    const view = views.find(({ game }) => game.name === match.game);
    if (view === undefined) throw new Error(`No view draws ${match.game}`);
    return view;
  }

  function sheds(frames: readonly Frame[]): boolean {
    if (frames.length <= 1 || !(onDrained || parts.inHurry())) return false;
    parts.onFramesShed(frames.length - 1);
    return true;
  }

  function releaseIfDone(id: string, { remembered, isAtRest, arriving }: Busy): void {
    if (!isAtRest || arriving > 0) return;
    memory.set(id, remembered);
    busy.delete(id);
    if (busy.size === 0) onDrained?.();
  }

  /** Counts the match as busy during `work`, which keeps the sweeper off it. Never rejects. */
  async function during(id: string, work: (entry: Busy) => Promise<void>): Promise<void> {
    const entry = busy.get(id) ?? {
      remembered: memory.get(id) ?? { board: newBoard(id, parts.gapMs), audience: null },
      isAtRest: true,
      arriving: 0,
      lastLoad: Promise.resolve(),
    };
    busy.set(id, entry);
    entry.arriving += 1;
    await work(entry).catch((error: unknown) => {
      log.error({ error, match: id }, 'A board was left to the sweeper');
    });
    entry.arriving -= 1;
    releaseIfDone(id, entry);
  }

  async function hand(entry: Busy, given: Match, update: Update): Promise<{ sent: Promise<void> }> {
    const { remembered } = entry;
    const { motion, interaction, row, ...rest } = update;
    // Handlers can finish out of order, and one that is late must still answer with the newest save.
    const isLate = given.revision < remembered.board.revision;
    const match = (isLate ? await parts.matches.get(given.id) : null) ?? given;
    if (interaction) remembered.audience = audienceOf(interaction);
    const style = await styleFor(match, remembered.audience);
    const view = viewOf(match);
    const target = targetOf(view, match, motion, style);

    const onStep = (board: BoardState, isAtRest: boolean): void => {
      remembered.board = board;
      entry.isAtRest = isAtRest;
      releaseIfDone(match.id, entry);
    };
    entry.driver ??= createDriver({ ...parts, sheds, onStep }, remembered.board, target);
    const saved: Saved = {
      kind: 'saved',
      revision: match.revision,
      version: match.version,
      isComputerToMove: isComputerToMove(match),
      frames: target.frames,
      animation: sheds(framesFor(style.animation, target.frames)) ? 'off' : style.animation,
      edits: view.editsPerMove,
      ...rest,
    };
    const sent = entry.driver.show(target, saved, interaction, row);
    if (onDrained) entry.driver.stop();
    return { sent };
  }

  const show = (match: Match, update: Update): Promise<void> =>
    during(match.id, async (entry) => {
      const handing = entry.lastLoad.then(() => hand(entry, match, update));
      entry.lastLoad = handing.catch(() => {});
      await (
        await handing
      ).sent;
    });

  function follow(match: Match, motion: Motion, interaction?: Repliable): void {
    // A token can only post where its interaction happened.
    const mayPost = isPrivate(match) || interaction?.channelId === match.place.channelId;
    const fallback = interaction && mayPost ? routes.tokenOf(interaction) : undefined;
    void show(match, { motion, interaction, fallback });
  }

  return {
    respond(interaction, match, at, motion) {
      const reply = { token: routes.tokenOf(interaction), tappedId: rewrittenBy(interaction, at) };
      return show(match, { motion, interaction, reply });
    },

    follow,

    // A token can post nothing before its first response, so the board waits for that.
    followAfter: (interaction, match, motion, answer) =>
      during(match.id, async () => {
        // The move is saved, so a failure here is no refusal.
        await answer().catch((error: unknown) => {
          log.warn({ error, match: match.id }, 'A first response failed');
        });
        follow(match, motion, interaction);
      }),

    followReply: (match) => void show(match, { motion: 'move', edits: null }),
    followErased: (match, row) => void show(match, { motion: 'still', row }),
    repost: (match) => void show(match, { motion: 'still', wantsRepost: true }),

    async copy(interaction, match) {
      const style = await styleFor(match, { ...audienceOf(interaction), isAlone: true });
      const still = targetOf(viewOf(match), match, 'still', style).message(null);
      return { ...still, components: [], ping: [] };
    },

    text(match, t) {
      const view = viewOf(match);
      return view.text(match, stateOf(view.game, match), t);
    },

    async link({ id, place }) {
      // The row may not yet have heard of a new message.
      const known = (busy.get(id)?.remembered ?? memory.get(id))?.board.messages.at(-1);
      const messageId = known?.id ?? (await parts.storage.get(id))?.messageId;
      return messageId ? messageLink(place, messageId) : channelMention(place.channelId);
    },

    isShowing: (match) => busy.has(match.id),

    drain: () =>
      new Promise((resolve) => {
        onDrained = resolve;
        if (busy.size === 0) resolve();
        for (const { driver } of busy.values()) driver?.stop();
      }),
  };
}
