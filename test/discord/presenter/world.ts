// A model of all that surrounds one board: Discord, the row, the sweeper and the clock. A request
// lands and is answered only when the test says so, in any order.

import type { Failure } from '../../../src/discord/api/errors.js';
import type { BoardEvent, BoardRequest, Content } from '../../../src/discord/presenter/board.js';
import {
  BLANK,
  type BoardState,
  type Reply,
  type Saved,
} from '../../../src/discord/presenter/board.js';
import type { Frame } from '../../../src/discord/presenter/frames.js';
import { PATIENCE_MS } from '../../../src/discord/presenter/plan.js';
import { step } from '../../../src/discord/presenter/step.js';
import type { BoardRow } from '../../../src/store/boards.js';
import { MOST_REPAIRS } from '../../../src/store/boards.js';

export const GAP_MS = 500;
export const EDITS = 4;

const NEW_BOARD: BoardState = { ...BLANK, id: '0123456789abcdef', gapMs: GAP_MS };

const frame = (kind: Frame['kind']): Frame => ({ kind, weight: 1, draw: () => null });

export const isOfRow = ({ kind }: BoardRequest) => kind === 'read' || kind === 'record';

interface Flight {
  readonly request: BoardRequest;
  /** Set once it has landed. */
  answer?: BoardEvent;
}

/** What a message shows. Nothing, while it is being made. */
type Shown = {
  readonly revision: number;
  readonly isStill: boolean;
  readonly draft?: string;
} | null;

export class World {
  now = 1_000_000;
  revision = 1;
  isComputerToMove = false;
  repairs = MOST_REPAIRS;
  row: BoardRow = { messageId: null, otherMessages: [], shownVersion: 0 };
  board = NEW_BOARD;
  wakeAt = Infinity;
  /** Whether it has failed or kept a reply waiting too long, since the presenter was last at rest. */
  wasDatabaseAway = false;
  flights: Flight[] = [];
  readonly messages = new Map<string, Shown>();
  /** The version that each is about. */
  readonly notices = new Map<string, number>();
  readonly log: { at: number; request: BoardRequest }[] = [];
  readonly jumpsBack: string[] = [];
  /** The message that each token or nonce made. */
  private readonly made = new Map<string, string>();
  private lastId = 0;

  get liveIds() {
    return [...this.messages].filter(([, shown]) => shown !== null).map(([id]) => id);
  }

  get isAtRest() {
    return this.flights.length === 0 && this.wakeAt === Infinity;
  }

  sent(...kinds: BoardRequest['kind'][]) {
    return this.log.filter(({ request }) => kinds.includes(request.kind));
  }

  dispatch(event: BoardEvent) {
    const { board, requests, wakeAt } = step(this.board, event, this.now);
    Object.assign(this, { board, wakeAt });
    this.flights.push(...requests.map((request) => ({ request })));
    this.log.push(...requests.map((request) => ({ at: this.now, request })));

    const isLate = requests.some(
      (it) => it.kind === 'respond' && this.now >= it.reply.since + PATIENCE_MS,
    );
    if (isLate || (event.kind === 'failed' && isOfRow(event.request))) this.wasDatabaseAway = true;
    else if (this.isAtRest) this.wasDatabaseAway = false;
  }

  token() {
    return { applicationId: 'app', value: `token${(this.lastId += 1)}`, expiresAt: Infinity };
  }

  /** Hands the newest save to the presenter. */
  show(more: Partial<Saved> = {}) {
    const { revision, isComputerToMove } = this;
    const draft = this.board.revision < revision ? '' : this.board.draft;
    const news = { revision, version: revision, isComputerToMove, draft, frames: [frame('still')] };
    this.dispatch({ kind: 'saved', ...news, animation: 'steps', edits: EDITS, ...more });
  }

  move(more: Partial<Saved> = {}) {
    this.revision += 1;
    this.repairs = MOST_REPAIRS;
    this.isComputerToMove = more.isComputerToMove ?? false;
    this.show({ frames: [frame('step'), frame('step'), frame('still')], ...more });
  }

  ping() {
    const notice = { id: String((this.lastId += 1)), channelId: '1', version: this.revision };
    this.notices.set(notice.id, notice.version);
    this.show({ notice });
  }

  tapped(tappedId = this.liveIds.at(-1) ?? null) {
    return { reply: { token: this.token(), tappedId, since: this.now } as Reply };
  }

  press(draft: string, tappedId?: string) {
    const { reply } = this.tapped(tappedId);
    this.show({ reply: { ...reply, isKey: true }, draft });
  }

  typed = () => this.tapped(null);

  wait(ms: number) {
    const until = this.now + ms;
    while (this.wakeAt <= until) {
      this.now = this.wakeAt;
      this.dispatch({ kind: 'time-passed' });
    }
    this.now = until;
  }

  private write(id: string, content: Content | null): string | null {
    if (!this.messages.has(id)) return null;
    const before = this.messages.get(id)?.revision ?? 0;
    if (content && content.revision < before) this.jumpsBack.push(id);
    const picture = content?.keepsEmbeds
      ? this.messages.get(id)
      : content && { revision: content.revision, isStill: !content.frame };
    this.messages.set(id, picture ? { ...picture, draft: content?.draft || undefined } : null);
    return id;
  }

  private create(key: string, content: Content): string | null {
    const known = this.made.get(key);
    if (known !== undefined) return this.messages.has(known) ? known : null;
    const id = String((this.lastId += 1));
    this.made.set(key, id);
    this.messages.set(id, null);
    return this.write(id, content);
  }

  private carryOut(request: BoardRequest): BoardEvent {
    const about = (id: string | null | undefined, more = {}): BoardEvent =>
      id && this.messages.has(id)
        ? { kind: 'succeeded', request, address: { id, ...more } }
        : { kind: 'failed', request, failure: 'message-gone', waitMs: 0 };
    switch (request.kind) {
      case 'respond':
      case 'acknowledge': {
        const { token, tappedId } = request.reply;
        const via = { via: { token, path: '@original' } };
        if (request.kind === 'acknowledge') return about(tappedId, via);
        const { content } = request;
        return about(
          tappedId ? this.write(tappedId, content) : this.create(token.value, content),
          via,
        );
      }
      case 'edit':
        return about(this.write(request.message.id, request.content), { via: request.message.via });
      case 'post':
        return about(this.create(request.nonce.value, request.content));
      case 'locate':
        return about(this.made.get(request.token.value));
      case 'retire':
        this.messages.delete(request.message.id);
        return { kind: 'succeeded', request };
      case 'remove':
        this.notices.delete(request.notice.id);
        return { kind: 'succeeded', request };
      case 'read':
        return { kind: 'succeeded', request, row: this.row };
      case 'record': {
        const { status, version, ...row } = request.row;
        this.row = row;
        if (status === 'moving') this.repairs = MOST_REPAIRS;
        if (status === 'done') this.repairs = version === this.revision ? 0 : MOST_REPAIRS;
        return { kind: 'succeeded', request };
      }
    }
  }

  land(flight: Flight) {
    return (flight.answer ??= this.carryOut(flight.request));
  }

  /** With a failure, a request that has not landed never does, and one that has loses its answer. */
  answer(flight: Flight, failure?: Failure | null, waitMs = 0) {
    const { request } = flight;
    this.flights = this.flights.filter((it) => it !== flight);
    this.dispatch(failure ? { kind: 'failed', request, failure, waitMs } : this.land(flight));
  }

  /** Answers at once, until the presenter has nothing left to do. */
  run(fault: (request: BoardRequest) => Failure | null = () => null) {
    for (let turns = 0; !this.isAtRest; turns += 1) {
      if (turns > 2000) throw new Error('The presenter never comes to rest');
      const [flight] = this.flights;
      if (flight) this.answer(flight, fault(flight.request));
      else this.wait(this.wakeAt - this.now);
    }
  }

  /** As `run`, with the sweeper's repairs. */
  settle(fault?: (request: BoardRequest) => Failure | null) {
    this.run(fault);
    for (let rounds = 0; this.repairs > 0 && !this.isComputerToMove; rounds += 1) {
      if (rounds > 100) throw new Error('The sweeper is never called off');
      this.repairs -= 1;
      this.show();
      this.run(fault);
    }
  }

  /** Requests that have not landed are lost. */
  restart() {
    this.board = NEW_BOARD;
    this.flights = [];
    this.wakeAt = Infinity;
  }
}

/** A match whose first board has settled. */
export function settledWorld() {
  const world = new World();
  world.show(world.typed());
  world.settle();
  world.log.length = 0;
  return world;
}
