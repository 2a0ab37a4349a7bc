import type { RecordsView } from '../../src/discord/entry.js';
import { memberName } from '../../src/discord/messages/format.js';
import { BREAKER, SETTER, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import { formatDecimal } from '../../src/i18n/numbers.js';
import type { Translate } from '../../src/i18n/translate.js';
import type { Ending, Match } from '../../src/match/match.js';
import type { Credit } from '../../src/records/credits.js';
import type { Named } from '../../src/store/names.js';
import type { CodeRecord } from '../../src/store/records.js';

/** Only like compares with like: the classic rules, a code that nobody chose, and no hints. */
export function codeCredits(match: Match<MastermindSetup>, ending: Ending): Credit[] {
  const { variant } = match.setup;
  const rules = ['pegs', 'colours', 'guesses', 'repeats'] as const;
  const isClassic = rules.every((rule) => variant[rule] === CLASSIC[rule]);
  if (!isClassic || match.assisted || match.seats[SETTER].kind !== 'computer') return [];
  const guesses = ending.winner === BREAKER ? match.moves.length : null;
  // The channel plays together, so everyone who guessed shares the result.
  const guessers = new Set(match.moves.map(({ by }) => by).filter((by) => by !== null));
  return [...guessers].sort().map((memberId) => ({ kind: 'code', memberId, guesses }));
}

export function averageGuesses(t: Translate, { guesses, cracked }: CodeRecord): string {
  return formatDecimal(t, guesses / cracked, 1);
}

export const CODE_RECORDS: RecordsView = {
  describe(t, { codes }) {
    if (codes === null) return [];
    return [
      t('stats.cracked', { cracked: codes.cracked, played: codes.played }),
      ...(codes.cracked > 0 ? [t('stats.average', { average: averageGuesses(t, codes) })] : []),
      t('stats.streak', { current: codes.streak, best: codes.best_streak }),
    ];
  },
  async leaders(t, storage, of) {
    const { rows, total } = await storage.topBreakers(...of);
    const describe = (it: Named<CodeRecord>): string =>
      t('leaderboard.breaker', {
        player: memberName(it.member),
        count: it.cracked,
        average: averageGuesses(t, it),
      });
    return { total, rows: rows.map((it) => ({ rank: it.rank, text: describe(it) })) };
  },
  noLeaders: 'leaderboard.empty.codes',
  leftOut: 'stats.left-out.codes',
};
