import { randomBytes } from 'node:crypto';
import type { Game } from '../core/game.js';
import { fail, ok, unwrap, type Result } from '../core/result.js';
import type { Clock } from '../core/time.js';
import { confirmSaves } from './confirm-saves.js';
import { create, end, isReplaceable, move } from './lifecycle.js';
import { isOf, isPrivate, slotAt, termsAt, type Match, type Place, type Terms } from './match.js';
import { withNames, type NameOf } from './names.js';
import type { MatchStorage } from './storage.js';

/** Each lost race means that another save succeeded, so even a crowd gets through in this many. */
const MOST_TRIES = 32;

/** The match was deleted, with its last player or its server, while a change was on its way. */
export class ErasedMatch extends Error {
  override readonly name = 'ErasedMatch';
}

export interface Opening<Setup> {
  readonly place: Place;
  readonly terms: Terms<Setup>;
  /** A move of the host's, known to be legal, that is saved with the match or not at all. */
  readonly firstMove?: string | undefined;
}

/** Why a change was refused, and the match as it then stood. */
export interface Refused<Setup, Problem> {
  readonly cause: Problem;
  readonly match: Match<Setup>;
}

export interface MatchService {
  get<Setup>(game: Game<Setup>, id: string): Promise<Match<Setup> | null>;
  /** `slot` is a channel's id, or what `slotAt` gives. */
  live<Setup>(game: Game<Setup>, slot: string): Promise<Match<Setup> | null>;
  lastFinished<Setup>(game: Game<Setup>, channelId: string): Promise<Match<Setup> | null>;
  daily<Setup>(game: Game<Setup>, memberId: string, day: number): Promise<Match<Setup> | null>;
  liveFor<Setup>(
    game: Game<Setup>,
    memberId: string,
    purpose: string,
  ): Promise<Match<Setup> | null>;
  liveWith<Setup>(game: Game<Setup>, memberId: string): Promise<Match<Setup>[]>;
  /** Fails with the match that is in the way. One that was left idle is replaced instead. */
  open<Setup>(
    game: Game<Setup>,
    opening: Opening<Setup>,
  ): Promise<Result<Match<Setup>, Match<Setup>>>;
  /** Applies a step of the lifecycle and saves it, reloading if another save came first. */
  change<Setup, Problem>(
    match: Match<Setup>,
    step: (match: Match<Setup>, now: number) => Result<Match<Setup>, Problem>,
  ): Promise<Result<Match<Setup>, Refused<Setup, Problem>>>;
}

export function createMatchService(parts: {
  readonly storage: MatchStorage;
  readonly now: Clock;
  readonly nameOf: NameOf;
  readonly onReplaced: (match: Match) => void;
}): MatchService {
  const { now, nameOf, onReplaced } = parts;
  const storage = confirmSaves(parts.storage);

  const narrow = <Setup>(game: Game<Setup>, match: Match | null): Match<Setup> | null =>
    match !== null && isOf(game, match) ? match : null;

  function holderOf<Setup>(
    game: Game<Setup>,
    { day, purpose, hostId, place }: Match,
  ): Promise<Match<Setup> | null> {
    if (hostId !== null && day !== null) return service.daily(game, hostId, day);
    if (hostId !== null && purpose !== undefined) return service.liveFor(game, hostId, purpose);
    return service.live(game, slotAt(place));
  }

  const service: MatchService = {
    get: async (game, id) => narrow(game, await storage.get(id)),
    live: async (game, slot) => narrow(game, await storage.live(game.name, slot)),
    lastFinished: async (game, channelId) =>
      narrow(game, await storage.lastFinished(game.name, channelId)),
    daily: async (game, memberId, day) =>
      narrow(game, await storage.daily(game.name, memberId, day)),
    liveFor: async (game, memberId, purpose) =>
      narrow(game, await storage.liveFor(game.name, memberId, purpose)),
    liveWith: async (game, memberId) =>
      (await storage.liveWith(memberId)).filter((it) => isOf(game, it)),

    async open(game, { place, terms, firstMove }) {
      const { hostId } = terms;
      const fresh = create(
        game,
        { id: randomBytes(8).toString('hex'), place, terms: termsAt(place, terms) },
        now(),
      );
      for (let tries = 0; tries < MOST_TRIES; tries += 1) {
        const match = withNames(
          firstMove === undefined
            ? fresh
            : unwrap(move(game, fresh, { text: firstMove, by: hostId }, now())),
          nameOf,
        );
        // A match is inserted live and ended by a save, the one place where results are counted.
        const born = match.ending === null ? match : fresh;
        if (await storage.insert(born)) {
          if (born === match) return ok(match);
          return ok((await storage.save(born, match)) ?? born);
        }

        const holder = await holderOf(game, fresh);
        if (holder === null) continue;
        if (isPrivate(terms)) return fail(holder);
        const replaced = await service.change(holder, (current, at) =>
          isReplaceable(current, at) ? end(current, { reason: 'replaced' }, at) : fail('busy'),
        );
        if (replaced.ok) onReplaced(replaced.value);
        else if (replaced.problem.cause === 'busy') return fail(replaced.problem.match);
      }
      throw new Error(`Channel ${place.channelId} changed hands too often to open a match`);
    },

    async change<Setup, Problem>(
      loaded: Match<Setup>,
      step: (match: Match<Setup>, now: number) => Result<Match<Setup>, Problem>,
    ) {
      let match = loaded;
      for (let tries = 0; tries < MOST_TRIES; tries += 1) {
        const next = step(match, now());
        if (!next.ok) return fail({ cause: next.problem, match });
        const saved = await storage.save(match, withNames(next.value, nameOf));
        if (saved !== null) return ok(saved);
        const newer = await storage.get(loaded.id);
        if (newer === null) throw new ErasedMatch(`Match ${loaded.id} was erased`);
        match = newer as Match<Setup>;
      }
      throw new Error(`Match ${loaded.id} changed too often to be saved`);
    },
  };
  return service;
}
