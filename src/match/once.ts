// What may be done only once. It is saved with the match, so two taps cannot both get through.

import { fail, ok, type Result } from '../core/result.js';
import { undo, type Obstacle } from './lifecycle.js';
import { seatOf, type Match } from './match.js';

export function share<Setup>(match: Match<Setup>): Result<Match<Setup>, 'shared'> {
  return match.isShared ? fail('shared') : ok({ ...match, isShared: true });
}

/** Those made since the board last changed. */
const undoRequestsOf = ({
  undoRequests = [],
  version,
}: Match): NonNullable<Match['undoRequests']> =>
  undoRequests.filter((it) => it.version === version);

export function awaitsUndoAnswer(match: Match): boolean {
  return undoRequestsOf(match).some(({ isDropped }) => !isDropped);
}

type Request = Readonly<{ by: string; version?: number }>;

/** Each player may ask once in a position. */
export function askUndo<Setup>(
  match: Match<Setup>,
  request: Request,
  now: number,
): Result<Match<Setup>, Obstacle | 'asked'> {
  const preview = undo(match, request, now);
  if (!preview.ok) return preview;
  const seat = seatOf(match, request.by);
  const made = undoRequestsOf(match);
  if (made.some((it) => it.seat === seat)) return fail('asked');
  return ok({ ...match, undoRequests: [...made, { seat, version: match.version }] });
}

/** Grants or drops the request that `by` made. The first answer stands. */
export function answerUndo<Setup>(
  match: Match<Setup>,
  { isGranted, ...request }: Request & { readonly isGranted: boolean },
  now: number,
): Result<Match<Setup>, Obstacle | 'dropped'> {
  const undone = undo(match, request, now);
  if (!undone.ok) return undone;
  const seat = seatOf(match, request.by);
  const made = undoRequestsOf(match);
  if (made.some((it) => it.seat === seat && it.isDropped)) return fail('dropped');
  if (isGranted) return undone;
  const dropped = { seat, version: match.version, isDropped: true } as const;
  return ok({ ...match, undoRequests: [...made.filter((it) => it.seat !== seat), dropped] });
}
