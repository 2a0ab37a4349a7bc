import { randomBytes } from 'node:crypto';
import type { Game } from '../core/game.js';
import { fail, ok, unwrap, type Result } from '../core/result.js';
import type { Clock } from '../core/time.js';
import { together, type Change } from './change.js';
import { confirmSaves } from './confirm-saves.js';
import type { Use } from './in-front.js';
import { create, end, expire, hasLapsed, isReplaceable, move } from './lifecycle.js';
import { groupToTell, isOf, type Match, type Place, type Terms } from './match.js';
import { slotFor } from './modes.js';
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

export interface MatchService {
  get(id: string): Promise<Match | null>;
  /** `slot` is a channel's id, or what `slotFor` gives. */
  inSlot<Setup>(game: Game<Setup>, slot: string | null): Promise<Match<Setup> | null>;
  /** The member's running matches, in every server and DM. */
  liveWith(memberId: string): Promise<Match[]>;
  /** The member's boards of this game in this channel, the one that they last used first. */
  usedBy<Setup>(game: Game<Setup>, memberId: string, channelId: string): Promise<Use<Setup>[]>;
  /** Fails with the match that is in the way. One that was left idle is replaced instead. */
  open<Setup>(
    game: Game<Setup>,
    opening: Opening<Setup>,
  ): Promise<Result<Match<Setup>, Match<Setup>>>;
  /** Applies a step of the lifecycle and saves it, reloading if another save came first. */
  readonly change: Change;
  /** As `change`, for a step that many members may take at once. */
  readonly changeTogether: Change;
}

export function createMatchService(parts: {
  readonly storage: MatchStorage;
  readonly now: Clock;
  readonly nameOf: NameOf;
  readonly onReplaced: (match: Match) => void;
  /** Called once a save has changed this group too. */
  readonly onGroupNews?: (groupId: string) => void;
}): MatchService {
  const { now, nameOf, onReplaced } = parts;
  const storage = confirmSaves(parts.storage);

  /** Whoever reads a match that has lapsed ends it, so that typing, tapping and listing agree. */
  async function current<Setup>(match: Match<Setup>): Promise<Match<Setup>> {
    if (!hasLapsed(match, now())) return match;
    const ended = await service.change(match, expire);
    return ended.ok ? ended.value : ended.problem.match;
  }

  const service: MatchService = {
    async get(id) {
      const match = await storage.get(id);
      return match && current(match);
    },
    async inSlot(game, slot) {
      const match = slot === null ? null : await storage.inSlot(game.name, slot);
      return match && isOf(game, match) ? current(match) : null;
    },
    async liveWith(memberId) {
      const matches = await Promise.all((await storage.liveWith(memberId)).map(current));
      return matches.filter(({ ending }) => ending === null);
    },
    async usedBy<Setup>(game: Game<Setup>, memberId: string, channelId: string) {
      const uses = (await storage.usedBy(game.name, memberId, channelId)) as Use<Setup>[];
      return Promise.all(uses.map(async (it) => ({ ...it, match: await current(it.match) })));
    },

    async open(game, { place, terms, firstMove }) {
      const { hostId } = terms;
      const fresh = create(game, { id: randomBytes(8).toString('hex'), place, terms }, now());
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

        const holder = await service.inSlot(game, slotFor(terms.mode, place.channelId, hostId));
        if (holder === null) continue;
        const replaced = await service.change(holder, (it, at) =>
          isReplaceable(it, at) ? end(it, { reason: 'replaced' }, at) : fail('busy'),
        );
        if (replaced.ok) onReplaced(replaced.value);
        else if (replaced.problem.cause === 'busy') return fail(replaced.problem.match);
      }
      throw new Error(`Channel ${place.channelId} changed hands too often to open a match`);
    },

    changeTogether: together((match, step) => service.change(match, step)),

    async change<Setup, Problem>(
      loaded: Match<Setup>,
      step: (match: Match<Setup>, now: number) => Result<Match<Setup>, Problem>,
    ) {
      let match = loaded;
      for (let tries = 0; tries < MOST_TRIES; tries += 1) {
        const next = step(match, now());
        if (!next.ok) return fail({ cause: next.problem, match });
        const saved = await storage.save(match, withNames(next.value, nameOf));
        const groupId = saved && groupToTell(match, saved);
        if (groupId !== null) parts.onGroupNews?.(groupId);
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
