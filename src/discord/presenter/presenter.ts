import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../core/time.js';
import { isPrivate, stateOf, type Match } from '../../match/match.js';
import { type BoardView } from './view.js';
import { rewrittenBy, type Placement } from './routes.js';
import { failureOf } from '../api/errors.js';
import { audienceOf, fit, type Audience, type Style, type StyleFor } from '../messages/style.js';
import type { Outgoing } from '../messages/message.js';
import type { Repliable } from '../interactions/replies.js';
import { perform, sendFrame } from '../show.js';
import { openShow, queueStill, type Arrival, type Board, type Show, type Stage } from '../stage.js';
import { targetOf, type Motion } from './target.js';
import { expectBoard, spare, stopExpecting, whereaboutsOf } from '../whereabouts.js';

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
  /** Posts the board afresh, for news that an edit far up the channel would hide. */
  repost(match: Match): void;
  /** The settled board as a message of its own, with no controls. */
  copy(interaction: Repliable, match: Match): Promise<Outgoing>;
  text(match: Match, t: Style['t']): string;
  readonly isShowing: (match: Match) => boolean;
  /** Resolves once every board has settled, skipping the frames between. */
  drain(): Promise<void>;
}

export function createPresenter(
  parts: Omit<Stage, 'isStopping'> & {
    readonly views: readonly BoardView[];
    readonly styleFor: StyleFor;
  },
): Presenter {
  const { views, styleFor, courier, log } = parts;
  const boards = new LRUCache<string, Board>({ max: 20_000, ttl: 15 * MINUTE, ttlAutopurge: true });
  const shows = new Map<string, Show>();
  const unfinished = new Set<Promise<void>>();
  let draining = false;

  const stage: Stage = { ...parts, isStopping: () => draining };

  function track(work: Promise<void>): void {
    const tracked = work
      .catch((error: unknown) => log.error({ error }, 'A board was left to the sweeper'))
      .finally(() => unfinished.delete(tracked));
    unfinished.add(tracked);
  }

  function viewOf(match: Match): BoardView {
    const view = views.find(({ game }) => game.name === match.game);
    if (view === undefined) throw new Error(`No view draws ${match.game}`);
    return view;
  }

  function boardOf(match: Match): Board {
    const { id, version } = match;
    const board = boards.get(id) ?? {
      ...whereaboutsOf(match),
      version,
      audience: null,
      editsLeft: viewOf(match).editsPerMove,
      readyAt: 0,
    };
    boards.set(id, board);
    return board;
  }

  /** Points the match's show at a new target, starting one if need be. Never awaits. */
  function cue(
    match: Match,
    motion: Motion,
    { audience, isReply = false }: { audience?: Audience; isReply?: boolean } = {},
  ): Show {
    const running = shows.get(match.id);
    const board = running?.board ?? boardOf(match);
    board.audience = audience ?? board.audience;
    board.version = Math.max(board.version, match.version);
    if (!isReply) board.editsLeft = viewOf(match).editsPerMove;

    if (running === undefined) {
      const show = openShow(
        board,
        targetOf(viewOf(match), match, motion),
        styleFor(match, board.audience),
      );
      shows.set(match.id, show);
      track(perform(stage, show, () => shows.delete(match.id)));
      return show;
    }

    if (audience !== undefined) running.style = styleFor(match, audience);
    running.retries = 0;
    running.retryAt = 0;
    // Handlers can finish out of order. The board never goes back to an older save.
    if (match.revision >= running.target.match.revision) {
      running.target = targetOf(viewOf(match), match, motion);
      running.frames = [...(isReply ? running.frames : []), ...running.target.frames];
    }
    return running;
  }

  function follow(match: Match, motion: Motion, fallback?: Repliable): Show {
    const show = cue(match, motion, fallback && { audience: audienceOf(fallback) });
    // A token can only post where its interaction happened.
    if (fallback && (isPrivate(match) || fallback.channelId === match.place.channelId)) {
      show.fallback = courier.tokenOf(fallback);
    }
    return show;
  }

  /** The move is saved, so a failure here is no refusal: the board catches up another way. */
  const warnUnanswered =
    (match: Match) =>
    (error: unknown): null => {
      log.warn({ error, match: match.id }, 'A first response failed');
      return null;
    };

  /** Sends the first frame as a first response. Never rejects. */
  async function arrive(
    show: Show,
    interaction: Repliable,
    at: Placement,
  ): Promise<Arrival | null> {
    const { board, target } = show;
    const tappedId = rewrittenBy(interaction, at);
    const token = courier.tokenOf(interaction);
    if (tappedId === null) await expectBoard(stage, show, token);
    else spare(show, tappedId);
    try {
      const style = await show.style;
      return await sendFrame(stage, show, { style, most: board.editsLeft + 1 }, (message) =>
        courier.respond(interaction, target.match, message, at),
      );
    } catch (error) {
      warnUnanswered(target.match)(error);
      if (failureOf(error) === 'token-dead') stopExpecting(show, token);
      const isElsewhere = tappedId !== null && tappedId !== board.address?.messageId;
      if (!isElsewhere || failureOf(error) === 'message-gone') return null;
      // The message that the player is looking at becomes the board all the same.
      queueStill(show);
      return { address: { messageId: tappedId }, readyAt: 0 };
    }
  }

  return {
    async respond(interaction, match, at, motion) {
      const show = cue(match, motion, { audience: audienceOf(interaction) });
      const arrival = arrive(show, interaction, at);
      show.arrivals.push(arrival);
      await arrival;
    },

    follow(match, motion, fallback) {
      // A match that was read before the board's last move must not take the board back.
      if (match.version >= (boards.get(match.id)?.version ?? 0)) follow(match, motion, fallback);
    },

    async followAfter(interaction, match, motion, answer) {
      const show = follow(match, motion, interaction);
      // A token can post nothing before its first response, so the show waits for that.
      const answered = answer().then(() => null, warnUnanswered(match));
      show.arrivals.push(answered);
      await answered;
    },

    followReply: (match) => void cue(match, 'move', { isReply: true }),

    repost(match) {
      cue(match, 'still').repost = true;
    },

    async copy(interaction, match) {
      const style = await styleFor(match, { ...audienceOf(interaction), isAlone: true });
      const { words, still } = targetOf(viewOf(match), match, 'still');
      return { ...fit(style, words(style), still.draw), components: [], ping: [] };
    },

    text(match, t) {
      const view = viewOf(match);
      return view.text(match, stateOf(view.game, match), t);
    },

    isShowing: (match) => shows.has(match.id),

    async drain() {
      draining = true;
      while (unfinished.size > 0) await Promise.all(unfinished);
    },
  };
}
