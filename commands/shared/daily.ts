import type { Game } from '../../src/core/game.js';
import { DAY, HOUR } from '../../src/core/time.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Doorway } from '../../src/discord/interactions/door.js';
import {
  deferIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { lines, relativeTime } from '../../src/discord/messages/format.js';
import type { Match } from '../../src/match/match.js';
import { dailyDayOf, slotFor } from '../../src/match/modes.js';
import { soloTerms } from '../../src/match/solo.js';
import { dayOf, streakOf } from '../../src/records/days.js';
import { openHere } from './find.js';
import type { Moves } from './move.js';
import { callUp } from './show.js';
import { playIn } from './typed-move.js';

export interface DailyPuzzle<Setup> {
  readonly moves: Moves<Setup, unknown, unknown>;
  /** Runs for the first player of the day. Chance, not the date, decides what it makes. */
  make(context: Context): Promise<Setup> | Setup;
}

/** The member's attempt today, or else yesterday's. */
async function lastAttempt<Setup>(
  { matches, now }: Context,
  game: Game<Setup>,
  memberId: string,
): Promise<Match<Setup> | null> {
  const on = (day: number): Promise<Match<Setup> | null> =>
    matches.inSlot(game, slotFor({ kind: 'daily', day }, '', memberId));
  return (await on(dayOf(now()))) ?? on(dayOf(now()) - 1);
}

const isCurrent = (attempt: Match, now: number): boolean =>
  attempt.ending === null || dailyDayOf(attempt) === dayOf(now);

/** Whoever comes back later than this means the new day's. */
const STILL_IN_MIND = 2 * HOUR;

const hasJustLapsed = (attempt: Match | null, now: number): boolean =>
  attempt?.ending?.reason === 'time-up' && now - attempt.ending.at < STILL_IN_MIND;

/** The member's attempt: today's, or else one that midnight has interrupted. */
export async function attemptOf<Setup>(
  context: Context,
  game: Game<Setup>,
  memberId: string,
): Promise<Match<Setup> | null> {
  const last = await lastAttempt(context, game, memberId);
  return last && isCurrent(last, context.now()) ? last : null;
}

/** Null if the member has used today's attempt, and had it erased. */
async function begin<Setup>(
  interaction: Repliable,
  context: Context,
  puzzle: DailyPuzzle<Setup>,
): Promise<Match<Setup> | null> {
  const { game } = puzzle.moves;
  const day = dayOf(context.now());
  const attempt = { memberId: interaction.user.id, game: game.name, day };
  if (await context.store.dailies.isMarked(interaction.client.token, attempt)) return null;
  const setup = await context.store.dailies.puzzle(game.name, day, () => puzzle.make(context));
  const terms = soloTerms(game, { kind: 'daily', day }, setup, interaction.user.id);
  const opened = await openHere(interaction, context, game, { terms });
  // A second command at the same moment joins the attempt that the first one began.
  return opened.ok ? opened.value : opened.problem;
}

/** Shows the member's one attempt at today's puzzle, or plays `typed` in it. */
export async function playDaily<Setup>(
  interaction: Repliable,
  context: Context,
  puzzle: DailyPuzzle<Setup>,
  typed: string | null,
): Promise<void> {
  const last = await lastAttempt(context, puzzle.moves.game, interaction.user.id);
  const match =
    last && isCurrent(last, context.now())
      ? last
      : await deferIfSlow(interaction, 'private', begin(interaction, context, puzzle));
  if (match === null) {
    const time = relativeTime((dayOf(context.now()) + 1) * DAY);
    return replyPrivately(interaction, context.t('daily.used', { time }));
  }
  if (typed === null) return callUp(interaction, context, match);
  // It was most likely meant for yesterday's, and must not cost today's one attempt.
  if (match !== last && hasJustLapsed(last, context.now())) {
    await callUp(interaction, context, match);
    return replyPrivately(interaction, context.t('daily.not-played'));
  }
  if (match.ending === null) return playIn(interaction, context, puzzle.moves, match, typed);
  const copy = await context.presenter.copy(interaction, match);
  return replyPrivately(interaction, {
    ...copy,
    content: lines(context.t('daily.one-attempt'), copy.content),
  });
}

export function dailyDoorway<Setup>(puzzle: DailyPuzzle<Setup>): Doorway {
  return {
    page: 'dailies',
    label: (t, game) => t('door.daily', { game }),
    async standing({ t, store, now }, memberId) {
      const results = await store.dailies.resultsOf(puzzle.moves.game.name, memberId);
      const today = results.find(({ day }) => day === dayOf(now()));
      const { current: count } = streakOf(results, dayOf(now()));
      const state = t(`door.daily.${today ? (today.solved ? 'solved' : 'missed') : 'open'}`);
      return count > 0 ? `${state} · 🔥 ${t('daily.streak', { count })}` : state;
    },
    open: (tap, context) => playDaily(tap, context, puzzle, null),
  };
}
