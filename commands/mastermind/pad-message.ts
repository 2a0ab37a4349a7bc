import { ButtonStyle, ComponentType, type MessageComponentInteraction } from 'discord.js';
import { button, defineControl, spread } from '../../src/discord/interactions/control.js';
import { lines } from '../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../src/discord/messages/message.js';
import { inWords } from '../../src/discord/presenter/view.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { formatCode, formatEmoji, PEG_EMOJI } from '../../src/games/mastermind/notation.js';
import { paletteOf, type Code } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { isExercise } from '../../src/match/modes.js';
import { isSolved } from '../../src/match/solo.js';
import { mastermindResult } from './board/result.js';
import { describeRow, namePegs } from './board/words.js';

/**
 * Only Submit carries the pegs chosen so far, which is how a pad survives a restart. The other ids
 * never change, since a tap on an id that has been edited away is lost. None carries a version,
 * because a guess means the same whatever rows came before it.
 */
export const KEY = defineControl('mastermind-key', 'match', 'draft', 'key');

export const DELETE = 'delete';
export const SUBMIT = 'submit';
/** Text and not an emoji, so that it shows on light and dark themes alike. */
const EMPTY_HOLE = ' ◯';
/** A colour's emoji and name make a wide button. */
const COLOURS_IN_A_ROW = 3;

export function padMessage(t: Translate, match: Match<MastermindSetup>, draft: Code): Outgoing {
  // The rows and the result are repeated here, because on a phone the pad hides the board.
  const state = stateOf(mastermind, match);
  const { variant, rows } = state;
  const history = rows.map(
    (made, place) =>
      `**${place + 1}.** ${formatEmoji(made.guess, variant)} ${describeRow(t, made, variant)}`,
  );
  if (match.ending !== null && isExercise(match)) {
    return { content: t(isSolved(match) ? 'practice.solved' : 'practice.missed') };
  }
  if (match.ending !== null) {
    return {
      content: lines(...history, '', inWords([mastermindResult(t, match, match.ending, state)])),
    };
  }

  const idOf = (key: string): string =>
    KEY.id({ match: match.id, draft: key === SUBMIT ? draft : '', key });
  const isFull = draft.length >= variant.pegs;
  const colours = paletteOf(variant).map((peg) => ({
    ...button(namePegs(t, peg, variant), idOf(peg)),
    ...(!variant.digits && { emoji: { name: PEG_EMOJI[peg] } }),
    disabled: isFull || (!variant.repeats && draft.includes(peg)),
  }));
  const holes = EMPTY_HOLE.repeat(Math.max(0, variant.pegs - draft.length));
  return {
    content: lines(
      ...history,
      t('mastermind.left', { count: variant.guesses - rows.length }),
      `${t('mastermind.pad.title')}${draft === '' ? '' : ` \`${formatCode(draft, variant)}\``}`,
      `## ${(formatEmoji(draft, variant) + holes).trim()}`,
    ),
    components: [
      ...spread(colours, COLOURS_IN_A_ROW).map((group) => row(...group)),
      row(
        { ...button(t('mastermind.pad.delete'), idOf(DELETE)), disabled: draft === '' },
        {
          ...button(t('mastermind.pad.submit'), idOf(SUBMIT), ButtonStyle.Success),
          disabled: !isFull,
        },
      ),
    ],
  };
}

/** The pegs that a pad's message holds. */
export function draftOn({ message }: MessageComponentInteraction): Code {
  const ids = message.components
    .flatMap((it) => (it.type === ComponentType.ActionRow ? it.components : []))
    .map(({ customId }) => KEY.read(customId ?? ''));
  return ids.find(({ key }) => key === SUBMIT)?.draft ?? '';
}
