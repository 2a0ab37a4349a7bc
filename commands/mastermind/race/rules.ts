// A race is a group with one private match for each racer, all on the same code.

import { DAY, MINUTE } from '../../../src/core/time.js';
import { mastermind, type MastermindSetup } from '../../../src/games/mastermind/game.js';
import { scoreGuess, type Code, type Row } from '../../../src/games/mastermind/rules.js';
import { playerAt, type Group, type GroupRules } from '../../../src/match/groups/group.js';
import { finish } from '../../../src/match/groups/lifecycle.js';
import type { EndReason } from '../../../src/match/match.js';

export interface RaceOptions extends MastermindSetup {
  readonly minutes: number;
}

export interface RaceReport {
  readonly guesses: readonly Code[];
  /** When the last of them was made. */
  readonly at: number;
  readonly reason: EndReason | null;
}

export type Race = Group<RaceOptions, RaceReport>;

export const RACE_RULES: GroupRules<RaceOptions, RaceReport, MastermindSetup> = {
  game: mastermind,
  kind: 'race',
  mode: 'heat',
  // Within the life of a token, so that each racer's Join can still bring them their board.
  lobby: () => ({ least: 2, most: 20, lifetimeMs: 12 * MINUTE }),

  terms(race, { players: [racer = 0] }) {
    const { variant, secret } = race.options;
    return {
      setup: { variant, secret },
      seats: [playerAt(race, racer), { kind: 'computer' }],
      hostId: race.entrants[racer]?.id ?? null,
      // The race's own deadline comes first.
      timeLimit: { kind: 'idle', ms: DAY },
    };
  },

  report: ({ moves, movedAt, ending }) => ({
    guesses: moves.map(({ text }) => text),
    at: ending?.reason === 'rules' ? ending.at : movedAt,
    reason: ending?.reason ?? null,
  }),

  aheadOf(race, racer) {
    const results = resultsOf(race);
    const own = results.findIndex((it) => it.racer === racer);
    const fewest = fewestGuessesOf(resultOf(race, racer));
    const isAhead = (it: RacerResult, place: number): boolean =>
      (it.outcome === 'cracked' && place < own) || fewestGuessesOf(it) < fewest;
    return fewest === Infinity ? [] : results.filter(isAhead).map((it) => it.racer);
  },

  advance(race, now) {
    if (race.fixtures.length > 0) {
      const isOver = race.fixtures.every(({ status }) => status === 'over');
      return isOver ? finish(race, 'finished', now) : race;
    }
    return {
      ...race,
      deadline: now + race.options.minutes * MINUTE,
      fixtures: race.entrants.map((_, racer) => ({
        round: 1,
        players: [racer],
        status: 'due',
        report: null,
      })),
    };
  },
};

export interface RacerResult {
  /** Their place in the list of entrants, and of fixtures. */
  readonly racer: number;
  readonly rows: readonly Row[];
  readonly outcome: 'cracked' | 'racing' | 'unfinished' | 'out-of-guesses' | 'out';
  /** From the start of the race to their last guess. */
  readonly ms: number;
}

function resultOf(race: Race, racer: number): RacerResult {
  const { options, startedAt, ending, entrants, fixtures } = race;
  const { guesses = [], at = 0, reason = null } = fixtures[racer]?.report ?? {};
  // Boards are closed a moment after the race, by when its message may have shown the code.
  const counted = at > (ending?.at ?? Infinity) ? guesses.slice(0, -1) : guesses;
  const left = entrants[racer]?.left;

  function outcomeOf(): RacerResult['outcome'] {
    if (counted.includes(options.secret)) return 'cracked';
    if (counted.length === options.variant.guesses) return 'out-of-guesses';
    if (left !== undefined || reason === 'resigned') return 'out';
    return ending === null ? 'racing' : 'unfinished';
  }

  return {
    racer,
    rows: counted.map((guess) => ({ guess, pins: scoreGuess(options.secret, guess) })),
    outcome: outcomeOf(),
    ms: at - (startedAt ?? at),
  };
}

/** The best that they can still finish on. */
const fewestGuessesOf = ({ outcome, rows }: RacerResult): number =>
  outcome === 'cracked' ? rows.length : outcome === 'racing' ? rows.length + 1 : Infinity;

/** Those who cracked the code, by fewest guesses and then shortest time. Then the rest, as they joined. */
export function resultsOf(race: Race): RacerResult[] {
  const all = race.entrants.map((_, racer) => resultOf(race, racer));
  const ranked = all
    .filter(({ outcome }) => outcome === 'cracked')
    .sort((a, b) => a.rows.length - b.rows.length || a.ms - b.ms);
  return [...ranked, ...all.filter((it) => !ranked.includes(it))];
}

export const isTied = (a: RacerResult, b: RacerResult): boolean =>
  a.outcome === b.outcome && a.rows.length === b.rows.length && a.ms === b.ms;
