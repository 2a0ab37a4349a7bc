import { unwrap } from '../../src/core/result.js';
import {
  officialScore,
  opposite,
  play,
  START,
  type Colour,
  type Ply,
  type Position,
} from '../../src/games/othello/rules.js';
import type { Square } from '../../src/games/othello/square.js';
import { addToJournal, readJournal } from '../journal.js';

/** One side of one game. */
export interface Seat {
  move(position: Position, plies: readonly Ply[]): Square | Promise<Square>;
  /** Gives the CPU time that the side's moves took, in milliseconds. */
  leave(plies: readonly Ply[]): number | Promise<number>;
}

export interface Table {
  readonly colour: Colour;
  readonly opening: readonly Square[];
  /** The match so far. */
  readonly games: readonly Game[];
}

export interface Player {
  readonly name: string;
  sit(table: Table): Seat;
}

export interface Effort {
  readonly moves: number;
  readonly cpuMs: number;
}

export interface Game {
  readonly match: string;
  /** The first player's final lead in discs. */
  readonly lead: number;
  readonly first: Effort;
  readonly second: Effort;
}

export interface MatchOptions {
  readonly openings: readonly (readonly Square[])[];
  readonly games: number;
  /** A file that keeps each game as it ends, so that a match can be taken up again. */
  readonly journal?: string | undefined;
}

async function playGame(first: Player, second: Player, table: Table): Promise<Omit<Game, 'match'>> {
  const { colour, opening } = table;
  const firstSeat = first.sit(table);
  const secondSeat = second.sit({ ...table, colour: opposite(colour) });
  const plies: Ply[] = [];
  let position = START;
  while (position.turn !== null) {
    const seat = position.turn === colour ? firstSeat : secondSeat;
    const ply = unwrap(play(position, opening[plies.length] ?? (await seat.move(position, plies))));
    plies.push(ply);
    position = ply.after;
  }
  const effortOf = async (seat: Seat, side: Colour): Promise<Effort> => ({
    moves: plies.slice(opening.length).filter((ply) => ply.colour === side).length,
    cpuMs: await seat.leave(plies),
  });
  const score = officialScore(position.cells);
  return {
    lead: score[colour] - score[opposite(colour)],
    first: await effortOf(firstSeat, colour),
    second: await effortOf(secondSeat, opposite(colour)),
  };
}

/** Plays each opening twice, once with either colour. */
export async function playMatch(
  first: Player,
  second: Player,
  options: MatchOptions,
): Promise<Game[]> {
  const { openings, journal } = options;
  const match = `${first.name} v ${second.name}`;
  const games = readJournal<Game>(journal)
    .filter((game) => game.match === match)
    .slice(0, options.games);
  while (games.length < options.games) {
    const opening = openings[(games.length >> 1) % openings.length] ?? [];
    const colour = games.length % 2 === 0 ? 'black' : 'white';
    const game = { match, ...(await playGame(first, second, { colour, opening, games })) };
    games.push(game);
    addToJournal(journal, game);
    if (process.stderr.isTTY) process.stderr.write(`${match}: ${games.length}/${options.games}\r`);
  }
  return games;
}

function msPerMove(efforts: readonly Effort[]): number {
  const total = (key: keyof Effort): number =>
    efforts.reduce((sum, effort) => sum + effort[key], 0);
  return total('cpuMs') / total('moves');
}

/** Wilson's 95% interval, which stays honest near 0 and 1. Counting a draw as half only widens it. */
export function interval(share: number, games: number): [number, number] {
  const pull = 1.96 ** 2 / games;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return [(share + pull / 2 - reach) / (1 + pull), (share + pull / 2 + reach) / (1 + pull)];
}

/** The first player's share of the points. A draw scores a half. */
export function scoreOf(games: readonly Game[]): number {
  return games.reduce((sum, { lead }) => sum + (Math.sign(lead) + 1) / 2, 0) / games.length;
}

export function summarise(games: readonly Game[]): string {
  const [wins = 0, draws = 0, losses = 0] = [1, 0, -1].map(
    (sign) => games.filter(({ lead }) => Math.sign(lead) === sign).length,
  );
  const share = scoreOf(games);
  const percent = (value: number): string => `${(100 * value).toFixed(1)}%`;
  const lead = games.reduce((sum, game) => sum + game.lead, 0) / games.length;
  const times = (['first', 'second'] as const).map((side) =>
    msPerMove(games.map((game) => game[side])).toFixed(1),
  );
  return [
    `${games[0]?.match}: ${percent(share)} (${interval(share, games.length).map(percent).join(' to ')})`,
    `+${wins} =${draws} -${losses}`,
    `lead ${lead.toFixed(1)} discs`,
    `CPU ms a move ${times.join(' v ')}`,
  ].join(', ');
}
