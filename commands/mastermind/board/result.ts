import type { APIEmbed } from 'discord.js';
import { lines, moverName } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../../src/discord/messages/message.js';
import {
  BREAKER,
  isCracked,
  type MastermindState,
  type Pinned,
} from '../../../src/games/mastermind/game.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Ending, Match } from '../../../src/match/match.js';
import { groupLinkOf, isExercise } from '../../../src/match/modes.js';
import { isSolved, wasTried } from '../../../src/match/solo.js';
import { describeDaily, shareText } from '../../shared/board/daily.js';
import { describeCause, describeLength } from '../../shared/board/timing.js';
import { describeSecret, formatPins } from './words.js';

/** A racer who drops out is not shown the code, which the others are still after. */
export function isRevealed(match: Match, pinned: Pinned): boolean {
  const { ending } = match;
  if (ending === null) return false;
  // A puzzle that was closed comes back.
  if (isExercise(match)) return wasTried(match);
  return groupLinkOf(match) === null || ending.reason === 'time-up' || isCracked(pinned);
}

function describeOutcome(
  t: Translate,
  match: Match,
  ending: Ending,
  state: MastermindState,
): string | null {
  const last = match.moves.at(-1);
  if (isCracked(state) && last !== undefined) {
    return `🏆 ${t('mastermind.final.cracked-by', { player: moverName(t, match, last) })}`;
  }
  if (ending.reason === 'rules') {
    return t('mastermind.final.out-of-guesses', { count: state.variant.guesses });
  }
  if (ending.reason === 'resigned' && match.seats[BREAKER].kind === 'anyone') {
    return t('mastermind.final.given-up');
  }
  return describeCause(t, match, ending);
}

/** Pins, but no pegs. */
export function shareMastermind(t: Translate, match: Match, { rows, variant }: Pinned): string {
  const grid = rows.map(({ pins }) => formatPins(pins, variant));
  return shareText(t, match, {
    game: t('game.mastermind'),
    score: `${isSolved(match) ? rows.length : 'X'}/${variant.guesses}`,
    details: [...grid, ...(grid.length > 0 ? [`-# ${t('daily.share.key')}`] : [])],
  });
}

export function mastermindResult(
  t: Translate,
  match: Match,
  ending: Ending,
  state: MastermindState,
): APIEmbed {
  return {
    title: isCracked(state)
      ? t('mastermind.final.cracked', { count: state.rows.length })
      : t('mastermind.final.uncracked'),
    color: EMBED_COLOURS.result,
    description: lines(
      isRevealed(match, state) && describeSecret(t, state.secret, state.variant),
      describeOutcome(t, match, ending, state),
      groupLinkOf(match) && t('race.see-results'),
      describeDaily(t, match, shareMastermind(t, match, state)),
      describeLength(t, match, ending),
    ),
  };
}
