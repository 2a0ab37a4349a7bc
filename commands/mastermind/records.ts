import type { Leaderboard, RecordsView, StatsLines } from '../../src/discord/entry.js';
import { defineCache } from '../../src/discord/interactions/caches.js';
import { memberName } from '../../src/discord/messages/format.js';
import {
  BREAKER,
  mastermind,
  SETTER,
  type MastermindSetup,
} from '../../src/games/mastermind/game.js';
import { reviewGame } from '../../src/games/mastermind/review.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { formatDecimal } from '../../src/i18n/numbers.js';
import type { Translate } from '../../src/i18n/translate.js';
import { isOf, stateOf, type Ending, type Match } from '../../src/match/match.js';
import type { Credit } from '../../src/records/credits.js';
import type { Par, SolveRecord } from '../../src/store/solves.js';
import { formatRating, ratingLeaders } from '../shared/duel/records.js';
import { judgeRows } from './coach/judge.js';
import { EARLY_BEFORE } from './race/encounters.js';

/** Well short of best play's 4.3, so that a few lucky games do not outrank many good ones. */
export const PAR: Par = { moves: 6, games: 5, failure: CLASSIC.guesses + 1 };

const GAMES_FOR_SKILL = 10;

/** By match. */
const SKILLS = defineCache<number>(10_000);

/** Only like compares with like: the classic rules, and a code that nobody chose. */
export function codeCredits(match: Match<MastermindSetup>, ending: Ending): Credit[] {
  const { variant } = match.setup;
  const rules = ['pegs', 'colours', 'guesses', 'repeats'] as const;
  const isClassic = rules.every((rule) => variant[rule] === CLASSIC[rule]) && !variant.hard;
  if (!isClassic || match.seats[SETTER].kind !== 'computer') return [];
  const isWon = ending.winner === BREAKER;
  // Were a loss left out too, a hint would be a way to escape one.
  if (isWon && match.assisted) return [];
  const guessers = [...new Set(match.moves.map(({ by }) => by))];
  const result = { moves: isWon ? match.moves.length : null, isShared: guessers.length > 1 };
  const members = guessers.filter((by) => by !== null).sort();
  return members.map((memberId) => ({ kind: 'solve', memberId, ...result }));
}

export function averageGuesses(t: Translate, { moves, solved }: SolveRecord): string {
  return formatDecimal(t, moves / solved, 1);
}

function describeCodes(t: Translate, record: SolveRecord): string[] {
  const { played, solved, streak, best_streak, shared_played, shared_solved } = record;
  return [
    played > 0 && t('stats.cracked', { cracked: solved, played }),
    solved > 0 && t('stats.average', { average: averageGuesses(t, record) }),
    best_streak > 0 && t('stats.streak', { current: streak, best: best_streak }),
    shared_played > 0 && t('stats.shared', { cracked: shared_solved, played: shared_played }),
  ].filter((line) => line !== false);
}

const BREAKERS: Leaderboard = {
  name: 'leaderboard.breakers',
  empty: 'leaderboard.empty.codes',
  async leaders(t, storage, listing) {
    const { rows, total } = await storage.topSolvers(listing, PAR);
    return {
      total,
      note: t('leaderboard.par', PAR),
      rows: rows.map(({ rank, member, score, solved, played }) => {
        const guesses = formatDecimal(t, score / 100, 2);
        const values = { player: memberName(member), guesses, cracked: solved, played };
        return { rank, text: t('leaderboard.breaker', values) };
      }),
    };
  },
};

const RACERS: Leaderboard = {
  name: 'leaderboard.races',
  empty: 'leaderboard.empty.races',
  leaders: ratingLeaders((t) => t('race.early', { guesses: EARLY_BEFORE })),
};

export const CODE_RECORDS: RecordsView = {
  describe: (t, { solves, rating }) => [
    ...(solves ? describeCodes(t, solves) : []),
    ...(rating
      ? [t('stats.race-rating', { rating: formatRating(rating), rank: rating.rank })]
      : []),
  ],
  tables: [BREAKERS, RACERS],
  leftOut: 'stats.left-out.codes',
};

/** The review's skill, over the last games that count. It is worked out when first asked for. */
export const skillLines: StatsLines = async (t, { store, pool, cacheOf }, whose) => {
  const skills = cacheOf(SKILLS);
  const last = await store.records.lastSolves(whose, GAMES_FOR_SKILL);
  const games = last.filter((match) => isOf(mastermind, match));
  let total = 0;
  for (const match of games) {
    const skill =
      skills.get(match.id) ?? reviewGame(await judgeRows(pool, stateOf(mastermind, match))).skill;
    skills.set(match.id, skill);
    total += skill;
  }
  const count = games.length;
  return count === 0 ? [] : [t('stats.skill', { skill: Math.round(total / count), count })];
};
