// A title may name a table or an opening, as in "the f5d6 line", and is no game for that.

import { START } from '../rules.js';
import { LONGEST_RUN } from './cursor.js';
import { SEVERAL, type Context } from './layout.js';
import { legalPrefix } from './replay.js';
import type { Token } from './tokens.js';

const isProse = ({ kind }: Token): boolean => kind === 'word' || kind === 'date';
const endsGame = ({ kind }: Token): boolean => kind === 'result' || kind === 'game';

/** Longer than the lines that people list by name. */
const WHOLE_GAME = 20;

/** The first moves of `tokens`, up to any other text. */
function openingOf(tokens: readonly Token[]): Token['moves'] {
  const end = tokens.findIndex((token) => isProse(token) || endsGame(token));
  const run = end < 0 ? tokens : tokens.slice(0, end);
  return run.flatMap(({ moves }) => moves);
}

const hasNamedRow = (tokens: readonly Token[]): boolean =>
  tokens.some(
    ({ moves, line }) => moves.length > 0 && tokens.some((it) => it.line === line && isProse(it)),
  );

/** Whether a few moves among words or beside a date only introduce a game that stands near. */
export function namesOpening(context: Context, token: Token): boolean {
  const { cursor, game, lastMoves, namedLine, previous, proseLine } = context;
  if (token.moves.length >= LONGEST_RUN || (game && token.line === lastMoves?.line)) return false;
  const run = cursor.runFrom(token);
  if (run.length >= LONGEST_RUN) return false;
  if (game?.isOpen && legalPrefix(game.position, run) > 0) return false;
  const after = cursor.find((it) => it.line !== token.line || isProse(it) || endsGame(it));
  const following = after?.line === token.line ? after : undefined;
  const proseAfter = following !== undefined && isProse(following);
  if (following?.kind === 'result' || (!proseAfter && proseLine !== token.line)) return false;

  const isShort = run.length < SEVERAL;
  const isAmongWords = proseAfter && (proseLine === token.line || following.kind === 'date');
  const mayBeRow = run.length > 1 && !(isShort && isAmongWords);
  const isInColumn = token.endsField && proseAfter && !isAmongWords;
  if (mayBeRow && (isInColumn || (game?.isOpen && namedLine === token.line - 1))) return false;

  const ahead: Token[] = [];
  cursor.find((it) => ahead.push(it) < 0);
  if (isShort && (context.hasRecord || ahead.some(({ kind }) => kind === 'game'))) return true;

  const nextAt = (from: number): number =>
    ahead.findIndex((it, at) => at >= from && it.kind === 'moves');
  const isOneLine = ahead.every(({ line }) => line === token.line);
  const from = ahead.findIndex((it) => (isOneLine ? isProse(it) : it.line !== token.line));
  const next = from < 0 ? undefined : ahead[nextAt(from)];
  if (!next) return false;
  const opening = openingOf(ahead.slice(nextAt(from))).slice(0, WHOLE_GAME);
  if (
    legalPrefix(START, opening) <=
    Math.max(1, legalPrefix(START, [...run, ...opening]) - run.length)
  ) {
    return false;
  }

  const isPrefix = run.length < opening.length && run.every((move, at) => move === opening[at]);
  const isLong = opening.length >= LONGEST_RUN;
  const standsAlone =
    !isOneLine && !next.endsField && !ahead.some((it) => it.line === next.line && isProse(it));
  if (standsAlone) {
    // A line that is short of a game may be a row without a name, if other rows have one.
    const isGame = legalPrefix(START, opening) === WHOLE_GAME;
    const below = ahead.filter(({ line }) => line > next.line);
    if (mayBeRow && !isGame && (namedLine !== null || hasNamedRow(below))) return false;
    const isTitled = isAmongWords || previous?.kind === 'date';
    return isShort || (isTitled ? isPrefix || isLong : isPrefix && isGame);
  }
  // Rows of a list or a table each have their own words, and a label or a field beside the moves.
  const isListed = token.endsField || previous?.kind === 'number' || previous?.endsField === true;
  return isAmongWords && !isListed && isLong && (isShort || isPrefix);
}
