import { otherSeat, SEATS, type Game, type Seat } from '../core/game.js';
import { isLevel, type Skill, type Strength } from '../core/levels.js';
import { unwrap } from '../core/result.js';
import { groupLinkOf, isExercise, isPrivate, pollOf, rulesOf, type Mode } from './modes.js';

export interface Member {
  readonly id: string;
  /** As the place last knew them. Missing until they have been seen there. */
  readonly name?: string | undefined;
}

export type Player =
  | ({ readonly kind: 'member' } & Member)
  /** `strength` is one that was chosen instead of a level, or what `auto` came to for this game. */
  | { readonly kind: 'computer'; readonly level?: string; readonly strength?: Strength }
  /** The whole channel, or whoever takes an open challenge. */
  | { readonly kind: 'anyone' }
  /** The whole channel, by vote. */
  | { readonly kind: 'channel' }
  /** A member who asked to be erased. */
  | { readonly kind: 'forgotten' };

export interface Place {
  readonly guildId: string | null;
  readonly channelId: string;
  /** For a thread that is not private, its channel, which says who may view it once it is archived. */
  readonly parentId?: string;
  /** The language of the place when the match began, for when nobody is there to ask. */
  readonly locale: string;
  /** False where the app is installed without its bot, so that it can answer but never speak first. */
  readonly hasBot: boolean;
}

export interface Move {
  readonly text: string;
  readonly seat: Seat;
  /** The member who made it. Null for the computer, for a vote, and for a member since forgotten. */
  readonly by: string | null;
  /** That member's name, where the seat is open to anyone and so has none. */
  readonly name?: string;
  /** That member has since given up, and the game goes on for the others. */
  readonly gaveUp?: true;
  /** What the game's coach found to say about it, as JSON. */
  readonly note?: unknown;
}

export interface TimeLimit {
  readonly kind: 'idle' | 'clock';
  /** For each move. */
  readonly ms: number;
  /** Each member's time for the whole game. */
  readonly gameMs?: number;
}

export type EndReason =
  | 'rules'
  | 'resigned'
  | 'idle'
  | 'clock'
  | 'replaced'
  /** Its player put an exercise aside. */
  | 'closed'
  | 'moderator'
  /** The channel, the server or a player is no longer there. */
  | 'gone'
  /** Its group, or its day, finished first. */
  | 'time-up'
  /** Its time ran out with no move, and no sign of the player who would have won. */
  | 'absent'
  | 'declined'
  | 'withdrawn'
  | 'unanswered';

export interface Ending {
  readonly reason: EndReason;
  /** Null is a draw when the reason is `rules`, and no result otherwise. */
  readonly winner: Seat | null;
  readonly at: number;
  /**
   * By seat, if the game was rated, and null for a member since forgotten. The store adds this, and
   * `streak`, as it saves the ending.
   */
  readonly ratings?: readonly ({ readonly before: number; readonly after: number } | null)[];
  /** In place of `ratings`, why an early result was rated for neither. */
  readonly unrated?: 'provisional' | 'repeated';
  /** After a game at `auto` that counted, where the member stood and stands. The store adds it too. */
  readonly strength?: { readonly before: Strength; readonly after: Strength };
  /** After a rated puzzle, the member's rating. The store adds this, and `isFirstLoss`, too. */
  readonly puzzleRating?: { readonly before: number; readonly after: number } | undefined;
  /** The loser is a newcomer, who has not yet been told of the lessons. */
  readonly isFirstLoss?: true;
  /** For a daily puzzle, the days solved in a row. */
  readonly streak?: number;
}

/** What the people who open a match choose. */
export interface Terms<Setup = unknown> {
  readonly mode: Mode;
  readonly setup: Setup;
  readonly seats: readonly [Player, Player];
  /** Null once that member is forgotten. */
  readonly hostId: string | null;
  readonly timeLimit: TimeLimit;
  /** Its guest has lately declined its host, and so is not pinged. */
  readonly isMuted?: true;
}

/** A match is its terms and a list of moves. The position always comes from replaying them. */
export interface Match<Setup = unknown> extends Terms<Setup> {
  readonly id: string;
  readonly game: string;
  readonly place: Place;
  readonly moves: readonly Move[];
  /** Null before a challenge is accepted, and after the end. */
  readonly turn: Seat | null;
  readonly assisted: boolean;
  readonly undone: boolean;
  /** Its thread is locked, so the players cannot move and must not lose for it. */
  readonly locked: boolean;
  readonly createdAt: number;
  /** Null while it is only a challenge. */
  readonly startedAt: number | null;
  readonly movedAt: number;
  readonly deadline: number | null;
  /** With whole-game clocks: each seat's time as this turn began, and whether the mover's is running. */
  readonly clocks?: { readonly left: readonly number[]; readonly isRunning: boolean };
  /** Set while the mover's time is held: how long their board will have failed, by the deadline. */
  readonly unseenFor?: number | undefined;
  /** The latest requests to undo, and the version at which each was made. */
  readonly undoRequests?: readonly Readonly<{
    seat: Seat | null;
    version: number;
    isDropped?: true;
  }>[];
  /** For a private game, whether its result has been posted. */
  readonly isShared?: true;
  readonly ending: Ending | null;
  /** Grows whenever the board changes, through undo too. Controls carry it. */
  readonly version: number;
  /** Grows with every save, seen or not. Only a save of the newest revision succeeds. */
  readonly revision: number;
}

export function stateOf<Setup, State>(game: Game<Setup, State>, match: Match<Setup>): State {
  return match.moves.reduce(
    (state, move) => unwrap(game.play(state, move.text)),
    game.start(match.setup),
  );
}

/** The same game for its host's eyes alone, where a seat for anyone is theirs. */
export function inPrivate<Setup>(terms: Terms<Setup>): Terms<Setup> {
  const { seats, hostId: id } = terms;
  if (isPrivate(terms) || id === null) return terms;
  const seat = (player: Player): Player =>
    player.kind === 'anyone' ? { kind: 'member', id } : player;
  const mode: Mode = { kind: rulesOf(terms).counts ? 'private' : 'private-custom' };
  return { ...terms, mode, seats: [seat(seats[0]), seat(seats[1])] };
}

export function isOf<Setup>(game: Game<Setup>, match: Match): match is Match<Setup> {
  return match.game === game.name;
}

export function isChallenge(match: Match): boolean {
  return match.startedAt === null && match.ending === null;
}

/** Whether the ending is a win or a draw, and not a game that was merely stopped. */
export function hasResult({ reason, winner }: Ending): boolean {
  return reason === 'rules' || winner !== null;
}

/** Mere challenges and exercises are no games to look back on. */
export function isForHistory(match: Match): boolean {
  return match.startedAt !== null && !isExercise(match);
}

/** The group that is to hear of this save. Only a heat's moves are news, since nobody sees them. */
export function groupToTell(previous: Match, next: Match): string | null {
  const isNews = next.ending !== null || (isPrivate(next) && next.version !== previous.version);
  return previous.ending === null && isNews ? (groupLinkOf(next)?.group ?? null) : null;
}

/** The seat that has given no sign of being at a game that it never had to accept. */
export function unseenSeat({ mode, moves, undone, turn }: Match): Seat | null {
  const isUnseen = mode.kind === 'fixture' && !mode.isAttended && moves.length === 0 && !undone;
  return isUnseen && turn !== null ? otherSeat(turn) : null;
}

export function isBetweenMembers({ seats }: Terms): boolean {
  return seats.every((player) => player.kind !== 'computer');
}

export function isComputerToMove(match: Match): boolean {
  return match.turn !== null && match.seats[match.turn].kind === 'computer';
}

/** Whether the next move is ours to make: the computer's, or one that a channel has chosen. */
export function isMoveOwed(match: Match): boolean {
  return isComputerToMove(match) || (match.turn !== null && pollOf(match)?.stage === 'closed');
}

/** Null for a member, and for a computer that was given no level. */
export function skillOf(player: Player): Skill | null {
  if (player.kind !== 'computer') return null;
  const { level, strength = null } = player;
  if (strength !== null || level === undefined) return strength;
  if (isLevel(level) && level !== 'auto') return level;
  throw new Error(`There is no fixed level called ${level}`);
}

export function memberAt({ seats }: Terms, seat: Seat): string | null {
  const player = seats[seat];
  return player.kind === 'member' ? player.id : null;
}

/** The member who was beaten or resigned, in a game that they could ask to play again. */
export function loserOf(match: Match): string | null {
  const { winner = null, reason } = match.ending ?? {};
  const wasBeaten = winner !== null && (reason === 'rules' || reason === 'resigned');
  return wasBeaten && rulesOf(match).offers.includes('rematch')
    ? memberAt(match, otherSeat(winner))
    : null;
}

export function seatedMembers(terms: Terms): string[] {
  return SEATS.map((seat) => memberAt(terms, seat)).filter((id) => id !== null);
}

/** A member's own seat, or else one that is open to anyone. */
export function seatOf(terms: Terms, memberId: string): Seat | null {
  return (
    SEATS.find((seat) => memberAt(terms, seat) === memberId) ??
    SEATS.find((seat) => ['anyone', 'channel'].includes(terms.seats[seat].kind)) ??
    null
  );
}

/** Everyone whose id the match holds. */
export function membersOf(match: Match): string[] {
  const ids = [match.hostId, ...seatedMembers(match), ...match.moves.map((move) => move.by)];
  const voters = pollOf(match)?.voters.map(({ id }) => id) ?? [];
  return [...new Set([...ids, ...voters])].filter((id) => id !== null);
}

/** Whether they have a part in a game that has begun, and are not merely free to join it. */
export function isPlaying(match: Match, memberId: string): boolean {
  return match.startedAt !== null && membersOf(match).includes(memberId);
}

export function isAloneInDm(match: Match): boolean {
  return match.place.guildId === null && membersOf(match).length === 1;
}
