import { otherSeat, SEATS, type Seat } from '../../../src/core/game.js';
import { seededRandom } from '../../../src/core/random.js';
import { DAY } from '../../../src/core/time.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { officialScore } from '../../../src/games/othello/rules.js';
import {
  pairRoundRobin,
  roundRobinLength,
} from '../../../src/games/othello/tournament/round-robin.js';
import { HALF_THE_DISCS, standingsOf } from '../../../src/games/othello/tournament/standings.js';
import type { Encounter, Pair, Standing } from '../../../src/games/othello/tournament/standings.js';
import { pairSwiss, swissLength } from '../../../src/games/othello/tournament/swiss.js';
import { hasLeaver, playerAt } from '../../../src/match/groups/group.js';
import type { Fixture, Group, GroupRules } from '../../../src/match/groups/group.js';
import { finish } from '../../../src/match/groups/lifecycle.js';
import { stateOf, type Match, type TimeLimit } from '../../../src/match/match.js';

export const FORMATS = {
  'round-robin': { least: 2, most: 12 },
  swiss: { least: 4, most: 64 },
} as const;

export interface TournamentOptions {
  readonly format: keyof typeof FORMATS;
  /** For Swiss. Null leaves it to the number of players. */
  readonly rounds: number | null;
  readonly timeLimit: TimeLimit;
  /** Settles what the rules of pairing leave open. */
  readonly seed: number;
}

/** What a game counts for, by seat. */
export interface Verdict {
  readonly scores: NonNullable<Encounter['scores']>;
  /** The seat that lost without making a move. */
  readonly forfeit?: Seat;
}

/** A game that is running, or was stopped with no result and is yet to be judged, has no verdict. */
export type Tournament = Group<TournamentOptions, Verdict | null>;

const FORFEITS_ALLOWED = 1;
const ALL_DISCS = 2 * HALF_THE_DISCS;
const WHOLE_WIN = { points: 1, discs: ALL_DISCS };
const WHOLE_LOSS = { points: 0, discs: 0 };
const DRAW = { points: 0.5, discs: HALF_THE_DISCS };
const BYE = { points: 1, discs: HALF_THE_DISCS };

function verdictOf(match: Match<OthelloSetup>): Verdict | null {
  const { reason, winner = null } = match.ending ?? {};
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

/** A game with no result goes to whoever stayed, and is a draw if both did. That is never revised. */
function judge(tournament: Tournament, fixture: Fixture<Verdict | null>): Fixture<Verdict | null> {
  if (fixture.status !== 'over' || fixture.report !== null) return fixture;
  const stayer =
    fixture.players.length === 1 ? BYE : hasLeaver(tournament, fixture) ? WHOLE_WIN : DRAW;
  const scores = fixture.players.map((it) => (tournament.entrants[it]?.left ? WHOLE_LOSS : stayer));
  return { ...fixture, report: { scores } };
}

function withoutAbsentees(tournament: Tournament): Tournament {
  const forfeiters = tournament.fixtures.map(
    ({ players, report }) => players[report?.forfeit ?? -1],
  );
  const entrants = tournament.entrants.map((entrant, place) =>
    !entrant.left && forfeiters.filter((it) => it === place).length > FORFEITS_ALLOWED
      ? { ...entrant, left: 'forfeited' as const }
      : entrant,
  );
  return { ...tournament, entrants };
}

export function encountersOf({ fixtures }: Tournament): Encounter[] {
  return fixtures.map(({ round, players, report }) => ({
    round,
    players,
    scores: report?.scores ?? null,
  }));
}

export function tableOf(tournament: Tournament): Standing[] {
  const hasWithdrawn = tournament.entrants.map(({ left }) => left !== undefined);
  return standingsOf(encountersOf(tournament), hasWithdrawn);
}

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

/** To withdraw is to give up the title. To be removed is not, since the results stand. */
export const mayWin = ({ entrants }: Tournament, entrant: number): boolean =>
  [undefined, 'removed'].includes(entrants[entrant]?.left);

export const roundOf = ({ fixtures }: Tournament): number => fixtures.at(-1)?.round ?? 0;

export function roundsOf({ options, entrants }: Tournament): number {
  const everyPair = roundRobinLength(entrants.length);
  if (options.format === 'round-robin') return everyPair;
  return Math.min(options.rounds ?? swissLength(entrants.length), everyPair);
}

function pairsFor(tournament: Tournament, round: number): Pair[] | null {
  const { entrants, options } = tournament;
  const players = entrants.flatMap(({ left }, place) => (left ? [] : place));
  if (round > roundsOf(tournament) || players.length === 0) return null;
  if (options.format === 'round-robin') return pairRoundRobin(entrants.length, round);
  return pairSwiss(players, encountersOf(tournament), {
    isLastRound: round === roundsOf(tournament),
    random: seededRandom(options.seed + round),
  });
}

function advance(before: Tournament, now: number): Tournament {
  const judged = { ...before, fixtures: before.fixtures.map((it) => judge(before, it)) };
  const tournament = withoutAbsentees(judged);
  if (tournament.fixtures.some(({ status }) => status !== 'over')) return tournament;

  const round = roundOf(tournament) + 1;
  const pairs = pairsFor(tournament, round);
  if (pairs === null) return finish(tournament, 'finished', now);
  const added = pairs.map((players): Fixture<null> => {
    const due = { round, players, status: 'due', report: null } as const;
    return players.length === 1 || hasLeaver(tournament, due) ? { ...due, status: 'over' } : due;
  });
  // Byes and walkovers are judged at once, and may be the whole round.
  return advance({ ...tournament, fixtures: [...tournament.fixtures, ...added] }, now);
}

export const TOURNAMENT_RULES: GroupRules<TournamentOptions, Verdict | null, OthelloSetup> = {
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
  report: verdictOf,
  aheadOf,
  advance,
};
