// Runs one board's state machine: makes its requests, keeps its timer, and tells it what came of them.

import type { Log } from '../../core/log.js';
import { isPrivate } from '../../match/match.js';
import type { BoardRow, BoardStorage } from '../../store/boards.js';
import { failureOf, OutOfReach, waitAskedBy } from '../api/errors.js';
import type { Repliable } from '../interactions/replies.js';
import { messageLink } from '../messages/format.js';
import type { Outgoing } from '../messages/message.js';
import type { BoardEvent, BoardRequest, BoardState, Content, Saved, Succeeded } from './board.js';
import type { Frame } from './frames.js';
import type { BoardRoutes, Token } from './routes.js';
import { step } from './step.js';
import type { Target } from './target.js';

export interface DriverParts {
  readonly routes: BoardRoutes;
  readonly storage: BoardStorage;
  readonly log: Log;
  readonly onChannelGone: (channelId: string) => void;
  /** Whether to go straight to the last of these. */
  readonly sheds: (frames: readonly Frame[]) => boolean;
  /** Hears of each new state, and whether there is anything left to do. */
  readonly onStep: (board: BoardState, isAtRest: boolean) => void;
}

export interface Driver {
  /** Resolves once the interaction, if there is one, has had its answer. */
  show(target: Target, saved: Saved, interaction?: Repliable, row?: BoardRow): Promise<void>;
  stop(): void;
}

/** Since 1970, which keeps nonces apart through a restart, but never set back. */
const monotonicNow = (): number => performance.timeOrigin + performance.now();

/** A round of the sweeper, or the next tap, sees to these. */
const MINOR: readonly BoardRequest['kind'][] = ['locate', 'retire'];

export function createDriver(parts: DriverParts, board: BoardState, target: Target): Driver {
  const { routes, storage, log } = parts;
  const unanswered = new Map<Token, { interaction: Repliable; resolve: () => void }>();
  let erasedRow: BoardRow | undefined;
  let timer: NodeJS.Timeout | undefined;

  function dispatch(event: BoardEvent): void {
    const now = monotonicNow();
    const { requests, wakeAt, ...next } = step(board, event, now);
    board = next.board;
    clearTimeout(timer);
    if (wakeAt < Infinity) timer = setTimeout(wake, Math.ceil(wakeAt - now));
    for (const request of requests) void attempt(request);
    parts.onStep(board, wakeAt === Infinity && board.inFlight.length === 0);
  }

  function wake(): void {
    dispatch({ kind: 'time-passed', shedsFrames: parts.sheds(board.frames) });
  }

  function draw({ frame, mayPing }: Content): Outgoing {
    return { ...target.message(frame), ...(!mayPing && { ping: [] }) };
  }

  async function send(request: BoardRequest): Promise<Pick<Succeeded, 'address' | 'row'>> {
    const { match, style } = target;
    switch (request.kind) {
      case 'respond':
      case 'acknowledge': {
        const { interaction } = unanswered.get(request.reply.token) ?? {};
        if (interaction === undefined) throw new Error('An interaction was answered twice');
        const message = 'content' in request ? draw(request.content) : null;
        return { address: await routes.respond(interaction, match, request.reply, message) };
      }
      case 'edit':
        return { address: await routes.edit(match, request.message, draw(request.content)) };
      case 'post': {
        const { content, nonce, fallback } = request;
        return { address: await routes.post(match, draw(content), nonce.value, fallback) };
      }
      case 'locate':
        return { address: await routes.locate(request.token) };
      case 'retire': {
        const content = isPrivate(match)
          ? style.t('board.moved-private')
          : style.t('board.moved', { link: messageLink(match.place, request.boardId) });
        return { address: await routes.edit(match, request.message, { content }) };
      }
      case 'read':
        return { row: (await storage.get(match.id)) ?? erasedRow };
      case 'record':
        await storage.record(match.id, request.row);
        return {};
    }
  }

  function failed(request: BoardRequest, error: unknown): BoardEvent {
    const { match } = target;
    const failure = failureOf(error);
    const isRepeat = ['read', 'record'].includes(request.kind) && board.rowRetry.failures > 0;
    const isMinor = isRepeat || error instanceof OutOfReach || MINOR.includes(request.kind);
    const level = isMinor ? 'debug' : 'warn';
    log[level]({ error, match: match.id, request: request.kind }, 'A request for a board failed');
    // A private board follows its player, so the channel that went may not be the match's own.
    if (failure === 'channel-gone' && !isPrivate(match)) parts.onChannelGone(match.place.channelId);
    return { kind: 'failed', request, failure, waitMs: waitAskedBy(error) };
  }

  async function attempt(request: BoardRequest): Promise<void> {
    const event = await send(request).then(
      (answer): BoardEvent => ({ kind: 'succeeded', request, ...answer }),
      (error: unknown) => failed(request, error),
    );
    dispatch(event);
    if (!('reply' in request)) return;
    unanswered.get(request.reply.token)?.resolve();
    unanswered.delete(request.reply.token);
  }

  return {
    show: (newer, saved, interaction, row) =>
      new Promise((resolve) => {
        target = newer;
        erasedRow ??= row;
        if (saved.reply && interaction) unanswered.set(saved.reply.token, { interaction, resolve });
        else resolve();
        dispatch(saved);
      }),
    stop: () => dispatch({ kind: 'stopping' }),
  };
}
