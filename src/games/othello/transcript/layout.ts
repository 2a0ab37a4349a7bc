// The choices that loose text leaves open: what is a title, and where the next game begins.
// Pasting turns line breaks into spaces, so a break is only ever a hint. Legality decides.

import { START } from '../rules.js';
import type { Cursor } from './cursor.js';
import { isOpening, legalPrefix, PASS, type Replay } from './replay.js';
import type { Token } from './tokens.js';

export interface Context {
  readonly cursor: Cursor;
  /** The latest game, unless a result or a header has closed it. */
  readonly game: Replay | null;
  readonly gamesSeen: number;
  /** Whether a record or a link has given a game. */
  readonly hasRecord: boolean;
  readonly previous: Token | null;
  readonly lastMoves: Token | null;
  /** The first thing since those moves that has no place inside a game. */
  readonly stray: Token | null;
  /** The line of the latest prose, if no move has come since. */
  readonly proseLine: number | null;
  /** The latest line on which a game had words beside it. */
  readonly namedLine: number | null;
}

/** More than the pair of moves that a score sheet puts on one line. */
export const SEVERAL = 3;

const isCompact = (token: Token | null | undefined): boolean =>
  (token?.moves.length ?? 0) >= SEVERAL;

const opensGame = (token: Token | undefined): boolean => isOpening(token?.moves[0]);

/** Whether a number can stand before the next move, counting moves or pairs, passes or not. */
export function isMoveNumber({ start, moves, passes }: Replay, number: number): boolean {
  // From another start the count may begin anywhere, and with half a pair.
  if (start !== START) return true;
  const [least, most] = [moves.length, moves.length + passes];
  const before = number - 1;
  return (before >= least && before <= most) || (before >= least >> 1 && before <= most >> 1);
}

/** Whether what looks like a move belongs to a title or a label, as in "B2 final". */
export function isTitle(context: Context, token: Token): boolean {
  const { cursor, game, lastMoves, proseLine } = context;
  const isInGame = game?.isOpen === true;
  if (isCompact(token) || (isInGame && token.line === lastMoves?.line)) return false;
  if (!isInGame && token.moves.every((move) => move === PASS)) return true;

  const following = cursor.find(({ kind }) => kind === 'word' || kind === 'moves');
  const proseAfter = following?.kind === 'word' && following.line === token.line;
  const proseBefore = proseLine === token.line;
  const next = cursor.find(({ kind }) => kind === 'moves');
  if (next?.line === token.line && isCompact(next) && (proseBefore || token.endsField)) {
    if (legalPrefix(START, next.moves.slice(0, SEVERAL)) === SEVERAL) return true;
  }
  if (!proseBefore && !proseAfter) return false;

  const run = cursor.runFrom(token);
  if (isInGame) return run.length === 1 && isCompact(lastMoves) && opensGame(next);
  if (!opensGame(token)) return run.length < SEVERAL && (proseAfter || run.length === 1);
  const neighbour = cursor.find(({ kind }) => kind !== 'number');
  if (run.length > 1 || neighbour?.kind === 'typo' || neighbour?.kind === 'garbled') return false;
  if (!next) return context.gamesSeen > 0;
  return proseAfter ? legalPrefix(START, [run[0]!, next.moves[0]!]) < 2 : opensGame(next);
}

/** Whether a short odd word after an unfinished game is a note, not a mistyped move. */
export function isNote({ cursor, lastMoves, stray }: Context, token: Token): boolean {
  if (stray?.kind === 'word') return true;
  const isOnLine = (it: Token | undefined): it is Token => it?.line === token.line;
  const following = cursor.find(({ kind, text }) => kind !== 'typo' || /\d/.test(text));
  const beforeProse = isOnLine(following) && ['word', 'result', 'date'].includes(following.kind);
  const next = cursor.find(({ kind }) => kind === 'moves');
  const beforeGame = isOnLine(next) && isCompact(next) && opensGame(next);
  const isBesideMoves = token.line === lastMoves?.line;
  if (isBesideMoves && isCompact(lastMoves) && lastMoves.endsField) return true;
  if (/\d/.test(token.text)) {
    return !isBesideMoves && ((beforeProse && following.kind === 'word') || beforeGame);
  }
  // Among spaced moves, a small letter of a column more likely lost its row.
  const isNoMove = isCompact(lastMoves) || !/^[a-h]/.test(token.text);
  return beforeProse || beforeGame || (isNoMove && !isOnLine(next));
}

/** Whether these moves begin another game, rather than carry on with `game`. */
export function startsGame(context: Context, game: Replay, token: Token): boolean {
  const { cursor, lastMoves, stray } = context;
  const gap = token.line - (lastMoves?.line ?? 0);
  if (game.isOpen && !stray && gap === 0 && !isCompact(token)) return false;
  const afterOneLiner = gap > 0 && lastMoves?.line === game.line;
  const afterProse = stray?.kind === 'word';

  if (!game.problem && !game.isOpen) {
    if (afterProse || afterOneLiner || (gap > 0 && opensGame(token))) return true;
    const run = cursor.runFrom(token);
    return gap > 0 ? run.length >= SEVERAL : legalPrefix(START, run) >= 2;
  }

  if (!opensGame(token)) {
    // Only a title shows that moves which fit nowhere are a new game with a bad first move.
    return afterProse && gap > 0 && isCompact(token) && legalPrefix(game.position, token.moves) < 1;
  }
  const run = cursor.runFrom(token);
  const asNew = legalPrefix(START, run);
  if (game.problem) {
    const isReplayed = game.position.cells[run[0]!] !== null;
    if (asNew > SEVERAL || (afterOneLiner && asNew === run.length)) return true;
    return gap > 0 && (isReplayed || afterProse || asNew === SEVERAL);
  }

  const asSame = legalPrefix(game.position, run);
  const isRow = afterOneLiner && afterProse && token.moves.length > 1 && asNew === run.length;
  if (asNew === asSame) return isRow || (asNew >= SEVERAL && (gap > 1 || stray !== null));
  const enough = stray && gap > 0 ? 1 : stray || afterOneLiner ? 2 : SEVERAL;
  return asNew > asSame && asNew >= enough;
}
