// What each game counts for, and how that may be corrected.

import { isDeepStrictEqual } from 'node:util';
import { otherSeat, SEATS } from '../../../src/core/game.js';
import { fail, ok, type Result } from '../../../src/core/result.js';
import { DAY } from '../../../src/core/time.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { officialScore } from '../../../src/games/othello/rules.js';
import { HALF_THE_DISCS } from '../../../src/games/othello/tournament/standings.js';
import { entrantOf, hasLeaver } from '../../../src/match/groups/group.js';
import { withNews } from '../../../src/match/groups/lifecycle.js';
import { stateOf, type Match, type Member } from '../../../src/match/match.js';
import { wasForfeitedBy, winnersOf } from './tournament.js';
import type { Tournament, TournamentGame, Outcome } from './tournament.js';

const FORFEITS_ALLOWED = 1;
const WHOLE_WIN = { points: 1, discs: 2 * HALF_THE_DISCS };
const WHOLE_LOSS = { points: 0, discs: 0 };
const DRAW = { points: 0.5, discs: HALF_THE_DISCS };
const BYE = { points: 1, discs: HALF_THE_DISCS };

/** The results that can be given to a game off the board. */
const RULINGS = {
  black: [WHOLE_WIN, WHOLE_LOSS],
  white: [WHOLE_LOSS, WHOLE_WIN],
  draw: [DRAW, DRAW],
  neither: [WHOLE_LOSS, WHOLE_LOSS],
} as const;

export type Ruling = keyof typeof RULINGS;

/** No round is paired after the last, so its results stay open for this long. */
const LAST_ROUND_OPEN_FOR = DAY;

export function outcomeOf(match: Match<OthelloSetup>): Outcome | null {
  const { reason, winner = null } = match.ending ?? {};
  if (reason === 'absent') return { scores: RULINGS.neither, forfeit: 'both' };
  if (reason === 'rules') {
    const { black, white } = officialScore(stateOf(othello, match).position.cells);
    const scoreOf = (discs: number): typeof DRAW => ({
      points: (1 + Math.sign(discs - HALF_THE_DISCS)) / 2,
      discs,
    });
    return { scores: [scoreOf(black), scoreOf(white)] };
  }
  if (winner === null) return null;
  const scores = SEATS.map((seat) => (seat === winner ? WHOLE_WIN : WHOLE_LOSS));
  const loser = otherSeat(winner);
  return match.moves.some(({ seat }) => seat === loser) ? { scores } : { scores, forfeit: loser };
}

/** A game with no result goes to whoever stayed, and is a draw if both did. */
function judge(tournament: Tournament, game: TournamentGame): TournamentGame {
  if (game.status !== 'over' || game.report !== null) return game;
  const stayer = game.players.length === 1 ? BYE : hasLeaver(tournament, game) ? WHOLE_WIN : DRAW;
  const scores = game.players.map((it) => (tournament.entrants[it]?.left ? WHOLE_LOSS : stayer));
  return { ...game, report: { scores } };
}

/** Withdraws whoever has forfeited too often, and brings back anyone whom a correction clears. */
function withoutAbsentees(tournament: Tournament): Tournament {
  const entrants = tournament.entrants.map((entrant, place) => {
    if (entrant.id === null || (entrant.left ?? 'forfeited') !== 'forfeited') return entrant;
    const forfeits = tournament.fixtures.filter((it) => wasForfeitedBy(it, place)).length;
    return { ...entrant, left: forfeits > FORFEITS_ALLOWED ? ('forfeited' as const) : undefined };
  });
  return { ...tournament, entrants };
}

export function withOutcomes(tournament: Tournament): Tournament {
  const fixtures = tournament.fixtures.map((it) => judge(tournament, it));
  return withoutAbsentees({ ...tournament, fixtures });
}

/** The places in the list of the games whose results can still be corrected. */
export function correctable({ fixtures, ending }: Tournament, now: number): number[] {
  if (ending && (ending.reason !== 'finished' || now >= ending.at + LAST_ROUND_OPEN_FOR)) return [];
  const latest = fixtures.findLast(({ status, channelId }) => status !== 'over' || channelId);
  return fixtures.flatMap(({ round, status, channelId }, place) =>
    round === latest?.round && status === 'over' && channelId ? place : [],
  );
}

/** Who may do so is the caller's business. */
export function correct(
  tournament: Tournament,
  { place, ruling, by }: Readonly<{ place: number; ruling: Ruling; by: Member }>,
  now: number,
): Result<Tournament, 'too-late' | 'unchanged' | 'own-gain'> {
  const game = tournament.fixtures[place];
  if (!game || !correctable(tournament, now).includes(place)) return fail('too-late');
  const scores = RULINGS[ruling];
  const gains = scores.map(({ points }, seat) => points - (game.report?.scores[seat]?.points ?? 0));
  // Or a win by a few discs would become one by 64.
  if (gains.every((it) => it === 0)) return fail('unchanged');
  if ((gains[game.players.indexOf(entrantOf(tournament, by.id))] ?? 0) > 0) return fail('own-gain');
  const fixtures = tournament.fixtures.with(place, {
    ...game,
    report: { scores },
    correctedBy: by,
  });
  const corrected = withoutAbsentees({ ...tournament, fixtures });
  const isNews =
    tournament.ending && !isDeepStrictEqual(winnersOf(corrected), winnersOf(tournament));
  return ok(isNews ? withNews(corrected, 'correction') : corrected);
}
