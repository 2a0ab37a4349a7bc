// Which message is a match's board. Every other message that may show it is a stray, and stays
// in the match's row until it has been dealt with, so that a crash leaves no board behind.

import { setTimeout as sleep } from 'node:timers/promises';
import { isPrivate, type Match } from '../match/match.js';
import { fit } from './messages/style.js';
import type { Clue } from './presenter/routes.js';
import { failureOf } from './api/errors.js';
import { boardLink } from './messages/format.js';
import { queueStill, timeUntil, type Arrival, type Board, type Show, type Stage } from './stage.js';

type Whereabouts = Pick<Board, 'address' | 'wasPosted' | 'unlocated' | 'unretired'>;

/** In the row, a stray is a message's id, or while that is unknown `application/token` or `/nonce`. */
export function whereaboutsOf({ shown }: Match): Whereabouts {
  const strays = shown.strays.map((stray) => stray.split('/'));
  return {
    address: shown.messageId === null ? null : { messageId: shown.messageId },
    wasPosted: shown.messageId !== null || shown.version > 0,
    // Discord will say if a token has expired.
    unlocated: strays.flatMap(([applicationId, value]) =>
      value === undefined
        ? []
        : { value, ...(applicationId && { applicationId, expiresAt: Infinity }) },
    ),
    unretired: strays.flatMap(([messageId = '', value]) =>
      value === undefined ? { address: { messageId }, readyAt: 0 } : [],
    ),
  };
}

/** Writes the board's row: as on the move, or as settled on a version. */
export async function record(
  stage: Stage,
  show: Show,
  state: number | 'moved' | 'posting' = 'moved',
): Promise<void> {
  const { id } = show.target.match;
  async function write(): Promise<void> {
    const { address, unlocated, unretired } = show.board;
    const messageId = address?.messageId ?? null;
    const strays = [
      ...unlocated.map(
        (clue) => `${'applicationId' in clue ? clue.applicationId : ''}/${clue.value}`,
      ),
      ...unretired.map((old) => old.address.messageId),
    ];
    await (typeof state === 'string'
      ? stage.storage[state](id, messageId, strays)
      : stage.storage.settled(id, messageId, state, strays));
  }
  // The move itself is saved, so it is shown whether or not this succeeds.
  show.writing = show.writing.then(write).then(
    () => void (show.failedWrites = 0),
    (error: unknown) => {
      if (show.failedWrites++ === 0)
        stage.log.warn({ error, match: id }, 'A board was not recorded');
    },
  );
  await show.writing;
}

/** Notes, before a new board is sent, how to find it if its answer never comes. */
export function expectBoard(stage: Stage, show: Show, clue: Clue): Promise<void> {
  show.board.unlocated = [...show.board.unlocated, clue];
  return record(stage, show, 'applicationId' in clue ? 'moved' : 'posting');
}

/** There is no more to learn from this clue: its board was found, or never will be. */
export function stopExpecting({ board }: Show, clue: Clue | undefined): void {
  board.unlocated = board.unlocated.filter(({ value }) => value !== clue?.value);
}

/** Makes the arrival the board, and lists the message that was for retirement. */
export async function adopt(stage: Stage, show: Show, arrival: Arrival): Promise<void> {
  const { board } = show;
  const { address, readyAt } = arrival;
  const old = board.address && { address: board.address, readyAt: board.readyAt };
  board.address = address;
  board.wasPosted = true;
  stopExpecting(show, address.via?.token);
  show.retryAt = 0;
  if (old?.address.messageId === address.messageId) {
    board.readyAt = Math.max(board.readyAt, readyAt);
    return;
  }
  board.readyAt = readyAt;
  spare(show, address.messageId);
  if (old !== null) board.unretired = [...board.unretired, old];
  await record(stage, show);
}

/** Calls off a message's retirement, because it is to be the board again. */
export function spare({ board }: Show, messageId: string): void {
  board.unretired = board.unretired.filter(({ address }) => address.messageId !== messageId);
}

/** Asks Discord which message a clue leads to. The lowest in the channel becomes the board. */
export async function locate(stage: Stage, show: Show, clue: Clue): Promise<void> {
  const { board } = show;
  show.tried.add(clue);
  const style = await show.style;
  const { match, words, still } = show.target;
  try {
    const address = await stage.courier.find(match, clue, () =>
      fit(style, words(style), still.draw),
    );
    const current = BigInt(board.address?.messageId ?? 0);
    if (address !== null && BigInt(address.messageId) >= current) {
      queueStill(show);
      await adopt(stage, show, { address, readyAt: performance.now() + stage.gapMs });
    } else if (address !== null) {
      board.unretired = [...board.unretired, { address, readyAt: 0 }];
    }
  } catch (error) {
    stage.log.debug({ error, match: match.id }, 'A board could not be located');
    if (failureOf(error) === 'passing') return;
  }
  stopExpecting(show, clue);
}

/** Replaces an old board with a pointer to the new one. Never rejects. */
export async function retire(stage: Stage, show: Show, old: Arrival): Promise<void> {
  const { board } = show;
  show.tried.add(old);
  const { t } = await show.style;
  await sleep(timeUntil(old.readyAt));
  if (!board.unretired.includes(old)) return;

  const { match } = show.target;
  const shown = { ...match.shown, messageId: board.address?.messageId ?? null };
  const content = isPrivate(match)
    ? t('board.moved-private')
    : t('board.moved', { link: boardLink({ ...match, shown }) });
  const isOver = await stage.courier.edit(match, old.address, { content }).then(
    () => true,
    (error: unknown) => {
      stage.log.debug({ error, match: match.id }, 'An old board could not be retired');
      return failureOf(error) !== 'passing';
    },
  );
  // It was tapped meanwhile, and this edit may have landed on top of the answer.
  if (!board.unretired.includes(old)) queueStill(show);
  if (isOver) board.unretired = board.unretired.filter((other) => other !== old);
}
