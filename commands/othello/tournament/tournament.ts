// A tournament's data, and what can be read from it.

import type { Seat } from '../../../src/core/game.js';
import { roundRobinLength } from '../../../src/games/othello/tournament/round-robin.js';
import { standingsOf } from '../../../src/games/othello/tournament/standings.js';
import type { Encounter, Standing } from '../../../src/games/othello/tournament/standings.js';
import { swissLength } from '../../../src/games/othello/tournament/swiss.js';
import type { Fixture, Group, Placing } from '../../../src/match/groups/group.js';
import type { TimeLimit } from '../../../src/match/match.js';

export const FORMATS = {
  'round-robin': { least: 2, most: 12 },
  swiss: { least: 4, most: 64 },
} as const;

export interface TournamentOptions {
  readonly format: keyof typeof FORMATS;
  /** For Swiss. Null leaves it to the number of players. */
  readonly rounds: number | null;
  readonly timeLimit: TimeLimit;
  /** Each pairing plays twice, once with each colour. */
  readonly isDouble?: boolean;
  readonly hasOpenings?: boolean;
  /** The host starts each round. */
  readonly pauses?: boolean;
  /** Settles the openings, and what the rules of pairing leave open. */
  readonly seed: number;
}

/** What a game counts for, by seat. */
export interface Outcome {
  readonly scores: NonNullable<Encounter['scores']>;
  /** Who lost without making a move. */
  readonly forfeit?: Seat | 'both';
}

/** A game that is running, or was stopped with no result and is yet to be judged, has no outcome. */
export type Tournament = Group<TournamentOptions, Outcome | null>;
export type TournamentGame = Fixture<Outcome | null>;

export const roundOf = ({ fixtures }: Tournament): number => fixtures.at(-1)?.round ?? 0;

/** Fixed at the start, whoever enters later. */
export function roundsOf({ options, entrants }: Tournament): number {
  const field = entrants.filter(({ isLate }) => !isLate).length;
  const everyPair = roundRobinLength(field);
  if (options.format === 'round-robin') return everyPair;
  return Math.min(options.rounds ?? swissLength(field), everyPair);
}

export const gamesPerPairing = ({ options }: Tournament): number => (options.isDouble ? 2 : 1);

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

export const wasForfeitedBy = ({ players, report }: TournamentGame, entrant: number): boolean =>
  players.some((it, seat) => it === entrant && [seat, 'both'].includes(report?.forfeit ?? -1));

/** To withdraw is to give up the title. To be removed is not, since the results stand. */
export const mayWin = ({ entrants }: Tournament, entrant: number): boolean =>
  [undefined, 'removed'].includes(entrants[entrant]?.left);

/** Byes and walkovers alone earn no place, and with no point scored nobody has one. */
export function placesOf(tournament: Tournament): Placing[] {
  const opened = tournament.fixtures.filter(({ channelId }) => channelId !== undefined);
  const tookPart = (player: number): boolean =>
    opened.some((it) => it.players.includes(player) && !wasForfeitedBy(it, player));
  const placed = tableOf(tournament).filter(
    ({ player }) => mayWin(tournament, player) && tookPart(player),
  );
  if (!placed[0]?.points) return [];
  return placed.map(({ player, rank }) => ({
    entrant: player,
    place: 1 + placed.findIndex((it) => it.rank === rank),
  }));
}

export const winnersOf = (tournament: Tournament): number[] =>
  placesOf(tournament).flatMap(({ entrant, place }) => (place === 1 ? entrant : []));
