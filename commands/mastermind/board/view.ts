import type { APIEmbed } from 'discord.js';
import { lines, moverName, playerName } from '../../../src/discord/messages/format.js';
import { inWords, type BoardView } from '../../../src/discord/presenter/view.js';
import {
  BREAKER,
  mastermind,
  SETTER,
  type MastermindSetup,
  type MastermindState,
} from '../../../src/games/mastermind/game.js';
import type { PlainKey, Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { isPrivate, type Mode } from '../../../src/match/modes.js';
import { describeProgress } from '../../shared/board/timing.js';
import { challengeMessage } from '../../shared/duel/challenge-message.js';
import { mastermindControls } from './controls.js';
import { mastermindLead, mastermindStill } from './frames.js';
import { describeDraft, hasOneGuesser } from './keys.js';
import { mastermindResult } from './result.js';
import { describeRow, describeTask, listPalette, namePegs, signsOf } from './words.js';

export const MASTERMIND_AMBER = 0xe0913d;

const ROWS_WITH_KEY = 4;

export function describeRows(
  t: Translate,
  match: Match,
  { rows, variant }: MastermindState,
  spoken: boolean,
): string[] {
  return rows.map((row, place) => {
    const move = match.moves[place];
    const by = move === undefined || hasOneGuesser(match) ? '' : ` · ${moverName(t, match, move)}`;
    // A screen reader would try to say the letters as a word.
    const colours = spoken ? ` (${namePegs(t, row.guess, variant)})` : '';
    return `${place + 1}. ${describeRow(t, row, variant)}${colours}${by}`;
  });
}

function describeStatus(t: Translate, match: Match, { variant, rows }: MastermindState): string {
  const left = t('mastermind.left', { count: variant.guesses - rows.length });
  const breaker = match.seats[BREAKER];
  if (isPrivate(match)) return left;
  if (breaker.kind === 'computer') return `${left} · ${t('mastermind.computer-guessing')}`;
  if (breaker.kind === 'anyone') return `${left} · ${t('mastermind.open-to-all')}`;
  return `${left} · ${t('mastermind.guesser', { player: playerName(t, breaker) })}`;
}

function describeGame(t: Translate, match: Match, state: MastermindState, spoken = false): string {
  const { variant, rows } = state;
  const setter = match.seats[SETTER];
  const isLive = match.ending === null;
  const needsGuess = isLive && !isComputerToMove(match);
  return lines(
    setter.kind !== 'computer' && t('mastermind.set-by', { setter: playerName(t, setter) }),
    // A game that `guess` began is first seen with one row.
    state.exercise
      ? t('mastermind.practice.size', variant)
      : needsGuess && rows.length <= 1 && describeTask(t, variant),
    ...describeRows(t, match, state, spoken),
    // A blank line ends the list, or Discord indents what follows.
    isLive && rows.length > 0 && '',
    isLive && describeStatus(t, match, state),
    needsGuess && listPalette(variant),
    variant.hard && `-# ${t('hard.rule')}`,
    // The key is for newcomers, and gives way once the rows need the room.
    isLive && rows.length <= ROWS_WITH_KEY && `-# ${t(`${signsOf(variant)}.pin-key`)}`,
  );
}

const TITLES: Partial<Record<Mode['kind'], PlainKey>> = {
  heat: 'race.title',
  daily: 'mastermind.title-daily',
};

function noticesOf(t: Translate, match: Match, state: MastermindState): APIEmbed[] {
  return match.ending ? [mastermindResult(t, match, match.ending, state)] : [];
}

export const mastermindView: BoardView<MastermindSetup, MastermindState> = {
  game: mastermind,
  // When the computer breaks a code, every row that it plays is shown.
  editsPerMove: Infinity,

  message(match, state, style) {
    const { t, spoken, draft } = style;
    if (match.startedAt === null) {
      const terms = { title: t('game.mastermind'), description: describeTask(t, state.variant) };
      return challengeMessage(t, mastermind, match, { ...terms, color: MASTERMIND_AMBER });
    }
    const { ending } = match;
    const description = lines(
      describeGame(t, match, state, spoken !== undefined),
      ending === null && describeProgress(t, match),
    );
    const board: APIEmbed = {
      title: t(TITLES[match.mode.kind] ?? 'game.mastermind'),
      color: MASTERMIND_AMBER,
      ...(description !== '' && { description }),
    };
    const hasKeys =
      draft !== undefined && ending === null && hasOneGuesser(match) && !isComputerToMove(match);
    return {
      // Outside the embed, which cannot change without a new upload of its picture.
      ...(hasKeys && { content: describeDraft(t, draft, state.variant) }),
      embeds: [board, ...noticesOf(t, match, state)],
      components: mastermindControls(style, match, state),
    };
  },

  text: (match, state, t) =>
    lines(describeGame(t, match, state), inWords(noticesOf(t, match, state))),
  still: mastermindStill,
  lead: mastermindLead,
};
