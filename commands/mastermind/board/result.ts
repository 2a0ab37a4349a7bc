import type { APIEmbed } from 'discord.js';
import { BREAKER, isCracked, type MastermindState } from '../../../src/games/mastermind/game.js';
import { formatEmoji } from '../../../src/games/mastermind/notation.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Ending, Match } from '../../../src/match/match.js';
import { lines, moverName } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../../src/discord/messages/message.js';
import { describeDaily } from '../../shared/board/daily.js';
import { describeCause, describeLength } from '../../shared/board/timing.js';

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
      `${t('mastermind.final.code', { code: state.secret })} ${formatEmoji(state.secret)}`,
      describeOutcome(t, match, ending, state),
      describeDaily(t, match),
      describeLength(t, match, ending),
    ),
  };
}
