import { seededRandom } from '../../../src/core/random.js';
import { DAY } from '../../../src/core/time.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { pairRoundRobin } from '../../../src/games/othello/tournament/round-robin.js';
import type { Pair, Standing } from '../../../src/games/othello/tournament/standings.js';
import { pairSwiss } from '../../../src/games/othello/tournament/swiss.js';
import { hasLeaver, playerAt, type GroupRules } from '../../../src/match/groups/group.js';
import { finish } from '../../../src/match/groups/lifecycle.js';
import { takeBreak } from '../../../src/match/groups/schedule.js';
import { UNRATED } from '../../../src/records/rating.js';
import {
  encountersOf,
  FORMATS,
  gamesPerPairing,
  mayWin,
  placesOf,
  roundOf,
  roundsOf,
  tableOf,
  type Tournament,
  type TournamentGame,
  type TournamentOptions,
  type Outcome,
} from './tournament.js';
import { outcomeOf, withOutcomes } from './outcomes.js';

/** A game that is being played counts as a point in hand. */
function aheadOf(tournament: Tournament, entrant: number): number[] {
  const table = tableOf(tournament);
  const own = table.find(({ player }) => player === entrant);
  if (own === undefined || !mayWin(tournament, entrant)) return [];
  const running = tournament.fixtures.filter(({ status }) => status !== 'over');
  const reachOf = ({ player, points }: Standing): number =>
    points + running.filter(({ players }) => players.includes(player)).length;
  return table
    .filter((it) => it.rank < own.rank || reachOf(it) > reachOf(own))
    .map(({ player }) => player);
}

export const admitsLate = (tournament: Tournament): boolean =>
  tournament.options.format === 'swiss' && roundOf(tournament) < roundsOf(tournament);

function pairsFor(tournament: Tournament, round: number): Pair[] | null {
  const { entrants, options } = tournament;
  const players = entrants.flatMap(({ left }, place) => (left ? [] : place));
  if (round > roundsOf(tournament) || players.length === 0) return null;
  if (options.format === 'round-robin') return pairRoundRobin(entrants.length, round);
  return pairSwiss(players, encountersOf(tournament), {
    isLastRound: round === roundsOf(tournament),
    ratingOf: (player) => entrants[player]?.rating ?? UNRATED.rating,
    random: seededRandom(options.seed + round),
  });
}

/** A pairing's second game follows its first, so that nobody has two clocks running. */
function returnPairs(tournament: Tournament): Pair[] {
  const games = tournament.fixtures.filter(({ round }) => round === roundOf(tournament));
  const countFor = (player = -1): number =>
    games.filter((it) => it.players.includes(player)).length;
  return games
    .filter(
      ({ status, players }) =>
        status === 'over' && countFor(players[0]) < gamesPerPairing(tournament),
    )
    .map(({ players }) => players.toReversed());
}

/** Byes and walkovers are over at once. */
function withGames(tournament: Tournament, round: number, pairs: readonly Pair[]): Tournament {
  const added = pairs.map((players): TournamentGame => {
    const due = { round, players, status: 'due', report: null } as const;
    return players.length === 1 || hasLeaver(tournament, due) ? { ...due, status: 'over' } : due;
  });
  return { ...tournament, fixtures: [...tournament.fixtures, ...added] };
}

const isInPlay = ({ fixtures }: Tournament): boolean => fixtures.some((it) => it.status !== 'over');

function advance(before: Tournament, now: number): Tournament {
  const tournament = withOutcomes(before);
  const round = roundOf(tournament);
  const returns = returnPairs(tournament);
  if (returns.length > 0) return advance(withGames(tournament, round, returns), now);
  if (isInPlay(tournament)) return tournament;

  const pairs = pairsFor(tournament, round + 1);
  if (pairs === null) return finish(tournament, 'finished', now);
  const paired = withGames(tournament, round + 1, pairs);
  // A round of walkovers needs no break.
  if (!isInPlay(paired)) return advance(paired, now);
  if (round === 0 || tournament.break === 'over')
    return advance({ ...paired, break: undefined }, now);
  // The pairing is dropped, since results and entrants may change during the break.
  if (tournament.break !== undefined) return tournament;
  return takeBreak(tournament, tournament.options.pauses ? 'held' : 'timed', now);
}

export const TOURNAMENT_RULES: GroupRules<TournamentOptions, Outcome | null, OthelloSetup> = {
  game: othello,
  kind: 'tournament',
  mode: 'fixture',
  lobby: ({ format }) => ({ ...FORMATS[format], lifetimeMs: 7 * DAY }),
  terms: (tournament, { players: [black = -1, white = -1] }) => ({
    setup: { opening: [] },
    seats: [playerAt(tournament, black), playerAt(tournament, white)],
    hostId: tournament.entrants[black]?.id ?? null,
    timeLimit: tournament.options.timeLimit,
  }),
  report: outcomeOf,
  aheadOf,
  admitsLate,
  places: placesOf,
  advance,
};
