import { codeBlock, type APIEmbed } from 'discord.js';
import type { Seat } from '../../../src/core/game.js';
import { joinList, lines, playerName } from '../../../src/discord/messages/format.js';
import { EMBED_COLOURS } from '../../../src/discord/messages/message.js';
import { showsGrid, type Style } from '../../../src/discord/messages/style.js';
import { inWords, type BoardView } from '../../../src/discord/presenter/view.js';
import {
  colourAt,
  othello,
  type OthelloSetup,
  type OthelloState,
} from '../../../src/games/othello/game.js';
import { LONGEST_OPENING } from '../../../src/games/othello/opening-names.js';
import { countDiscs, opposite, skippedBy, type Ply } from '../../../src/games/othello/rules.js';
import { formatSquare } from '../../../src/games/othello/square.js';
import { formatBoard } from '../../../src/games/othello/text-board.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isBetweenMembers, isComputerToMove, type Match } from '../../../src/match/match.js';
import { dailyDayOf } from '../../../src/match/modes.js';
import { describeProgress } from '../../shared/board/timing.js';
import { challengeMessage } from '../../shared/duel/challenge-message.js';
import { summons } from '../../shared/group/summons.js';
import { moveNames, othelloControls } from './controls.js';
import { othelloLead, othelloStill } from './frames.js';
import { describeOpening } from './opening.js';
import { othelloResult } from './result.js';
import { describeAloud } from './spoken.js';
import { describeSeats, OTHELLO_GREEN } from './style.js';

/**
 * The moves that the notice is about. The computer answers faster than anyone reads, so its run
 * of moves counts as one, and the notice stays until the member moves.
 */
function latestRun(match: Match, plies: readonly Ply[]): readonly Ply[] {
  const lastByMember = match.moves.findLastIndex(
    ({ seat }) => match.seats[seat].kind !== 'computer',
  );
  const length = Math.max(1, match.moves.length - 1 - lastByMember);
  return match.moves.length === 0 ? [] : plies.slice(-length);
}

function skipNotice(t: Translate, match: Match, { plies }: OthelloState): APIEmbed[] {
  const run = latestRun(match, plies);
  const skipped = run.map(skippedBy).find((colour) => colour !== null);
  if (skipped === undefined) return [];
  const names = { colour: t(`othello.${skipped}`), other: t(`othello.${opposite(skipped)}`) };
  const moves = joinList(
    t,
    run.map(({ square }) => `\`${formatSquare(square)}\``),
  );
  const description =
    run.length === 1
      ? t('othello.skip.now', names)
      : t('othello.skip.earlier', { ...names, moves });
  return [{ title: t('othello.skip.title', names), description, color: EMBED_COLOURS.notice }];
}

function noticesOf(t: Translate, match: Match<OthelloSetup>, state: OthelloState): APIEmbed[] {
  const { ending } = match;
  return ending ? [othelloResult(t, match, ending, state.position)] : skipNotice(t, match, state);
}

function describeMover(t: Translate, match: Match, seat: Seat): string {
  const colour = t(`othello.${colourAt(seat)}`);
  if (isComputerToMove(match)) return t('othello.thinking', { colour });
  if (!isBetweenMembers(match)) return t('othello.to-move', { colour });
  return t('othello.member-to-move', { colour, player: playerName(t, match.seats[seat]) });
}

function describeTurn(t: Translate, match: Match, { plies }: OthelloState): string | null {
  if (match.turn === null) return null;
  const last = plies.at(-1);
  const played = last && { colour: t(`othello.${last.colour}`), square: formatSquare(last.square) };
  // Always two lines, each too short to wrap, so that the board keeps its height.
  return lines(
    played ? t('othello.last-move', played) : t('othello.no-move-yet'),
    describeMover(t, match, match.turn),
  );
}

function describeStart(t: Translate, { isChosen, handicap }: OthelloSetup): string | null {
  if (handicap === undefined) return isChosen ? t('from.chosen') : null;
  return t('from.handicap', { count: handicap.corners, colour: t(`othello.${handicap.colour}`) });
}

function textBoard(t: Translate, match: Match, { position }: OthelloState): string {
  const shown = match.ending === null ? position : { ...position, turn: null };
  const moves = moveNames(shown);
  return lines(
    codeBlock(formatBoard(shown)),
    `${t('othello.score', countDiscs(shown.cells))} · ${t('othello.text-key')}`,
    moves.length > 0 && t('othello.legal-moves', { moves: joinList(t, moves) }),
  );
}

/** The last move and whose turn it is, with as much of the board in words as the style asks for. */
export function describePosition(
  style: Style,
  match: Match,
  state: OthelloState,
): (string | false | null | undefined)[] {
  const { t, spoken } = style;
  return [
    spoken ? describeAloud(t, match, state) : describeTurn(t, match, state),
    spoken && match.turn !== null && describeMover(t, match, match.turn),
    showsGrid(style) && textBoard(t, match, state),
  ];
}

export const othelloView: BoardView<OthelloSetup, OthelloState> = {
  game: othello,
  editsPerMove: 4,

  message(match, state, style) {
    const { t } = style;
    if (match.startedAt === null) {
      const description = lines(
        describeSeats(t, match),
        describeStart(t, match.setup) ?? (match.setup.opening.length > 0 && t('othello.opening')),
        // The guest should see what they are accepting.
        match.setup.isChosen && codeBlock(formatBoard(state.position)),
      );
      return challengeMessage(t, othello, match, {
        title: t('game.othello'),
        description,
        color: OTHELLO_GREEN,
      });
    }
    const { ending } = match;
    const isDaily = dailyDayOf(match) !== null;
    const opening = state.plies.length <= LONGEST_OPENING ? describeOpening(t, state.plies) : null;
    const board: APIEmbed = {
      // The score is left to the picture, or it would run ahead of the animation.
      title: t(isDaily ? 'othello.title-daily' : 'game.othello'),
      color: OTHELLO_GREEN,
      description: lines(
        isDaily && ending === null && t('daily.task'),
        describeSeats(t, match),
        describeStart(t, match.setup),
        ...describePosition(style, match, state),
        ending === null && describeProgress(t, match, opening),
      ),
    };
    return {
      ...summons(t, match),
      embeds: [board, ...noticesOf(t, match, state)],
      components: othelloControls(style, match, state),
    };
  },

  text: (match, state, t) =>
    lines(
      textBoard(t, match, state),
      describeTurn(t, match, state),
      inWords(noticesOf(t, match, state)),
    ),
  still: othelloStill,
  lead: othelloLead,
};
