import type { APIEmbed } from 'discord.js';
import { joinList, lines, moverName, playerName } from '../../../src/discord/messages/format.js';
import { inWords, type BoardView } from '../../../src/discord/presenter/view.js';
import {
  BREAKER,
  mastermind,
  SETTER,
  type MastermindSetup,
  type MastermindState,
} from '../../../src/games/mastermind/game.js';
import { PEG_EMOJI } from '../../../src/games/mastermind/notation.js';
import { paletteOf, pegsOf, type Row, type Variant } from '../../../src/games/mastermind/rules.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, isPrivate, type Match } from '../../../src/match/match.js';
import { describeProgress } from '../../shared/board/timing.js';
import { mastermindControls } from './controls.js';
import { mastermindLead, mastermindStill } from './frames.js';
import { mastermindResult } from './result.js';

export const MASTERMIND_AMBER = 0xe0913d;

const ROWS_WITH_KEY = 4;
const NO_BREAK = '\u00A0';

/** Such as "🔴 `r` red, 🟢 `g` green". A line breaks only between colours. */
export function describePalette(t: Translate, variant: Variant): string {
  const pegs = paletteOf(variant).map((peg) =>
    [PEG_EMOJI[peg], `\`${peg}\``, t(`peg.${peg}`)].join(NO_BREAK),
  );
  return joinList(t, pegs);
}

export function describeRow(t: Translate, { guess, pins }: Row): string {
  return t('mastermind.row', { guess, ...pins });
}

function describeRows(
  t: Translate,
  match: Match,
  { rows }: MastermindState,
  spoken: boolean,
): string[] {
  const hasOneGuesser = isPrivate(match) || match.seats[BREAKER].kind === 'computer';
  return rows.map((row, place) => {
    const move = match.moves[place];
    const by = move === undefined || hasOneGuesser ? '' : ` · ${moverName(t, match, move)}`;
    // A screen reader would try to say the letters as a word.
    const colours = spoken
      ? ` (${joinList(
          t,
          pegsOf(row.guess).map((peg) => t(`peg.${peg}`)),
        )})`
      : '';
    return `${place + 1}. ${describeRow(t, row)}${colours}${by}`;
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
  const intro = variant.repeats ? 'mastermind.intro' : 'mastermind.intro-no-repeats';
  const palette = paletteOf(variant).map((peg) => `${PEG_EMOJI[peg]}\`${peg}\``);
  return lines(
    setter.kind !== 'computer' && t('mastermind.set-by', { setter: playerName(t, setter) }),
    needsGuess && rows.length === 0 && t(intro, { pegs: variant.pegs }),
    ...describeRows(t, match, state, spoken),
    // A blank line ends the list, or Discord indents what follows.
    isLive && rows.length > 0 && '',
    isLive && describeStatus(t, match, state),
    needsGuess && palette.join(' '),
    // The key is for newcomers, and gives way once the rows need the room.
    isLive && rows.length <= ROWS_WITH_KEY && `-# ${t('mastermind.pin-key')}`,
  );
}

function noticesOf(t: Translate, match: Match, state: MastermindState): APIEmbed[] {
  return match.ending ? [mastermindResult(t, match, match.ending, state)] : [];
}

export const mastermindView: BoardView<MastermindSetup, MastermindState> = {
  game: mastermind,
  // When the computer breaks a code, every row that it plays is shown.
  editsPerMove: Infinity,

  message(match, state, { t, spoken }) {
    const { ending } = match;
    const description = lines(
      describeGame(t, match, state, spoken !== undefined),
      ending === null && describeProgress(t, match),
    );
    const board: APIEmbed = {
      title: t(isPrivate(match) ? 'mastermind.title-daily' : 'game.mastermind'),
      color: MASTERMIND_AMBER,
      ...(description !== '' && { description }),
    };
    return {
      embeds: [board, ...noticesOf(t, match, state)],
      components: mastermindControls(t, match),
    };
  },

  text: (match, state, t) =>
    lines(describeGame(t, match, state), inWords(noticesOf(t, match, state))),
  still: mastermindStill,
  lead: mastermindLead,
};
