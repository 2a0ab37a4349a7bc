import { ButtonStyle } from 'discord.js';
import type { ControlHandler } from '../../src/discord/interactions/command.js';
import { button, buttonRows, defineControl } from '../../src/discord/interactions/control.js';
import { replyPrivately, rewrite } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../src/discord/messages/message.js';
import { inWords } from '../../src/discord/presenter/view.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { formatEmoji, PEG_EMOJI } from '../../src/games/mastermind/notation.js';
import { paletteOf, type Code } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { checkTurn } from '../../src/match/lifecycle.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { onMatchTap } from '../shared/find.js';
import { saveMove } from '../shared/move.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { mastermindResult } from './board/result.js';
import { describeRow } from './board/view.js';
import { GUESSES, refuseGuesser } from './guess.js';

/**
 * The pegs chosen so far ride in the custom ids, so a pad survives a restart. It carries no
 * version, because a guess means the same whatever rows came before it.
 */
const KEY = defineControl('mastermind-key', 'match', 'draft', 'key');

const DELETE = 'delete';
const SUBMIT = 'submit';
/** Text and not an emoji, so that it shows on light and dark themes alike. */
const EMPTY_HOLE = ' ◯';

function padMessage(t: Translate, match: Match<MastermindSetup>, draft: Code): Outgoing {
  // The rows and the result are repeated here, because on a phone the pad hides the board.
  const state = stateOf(mastermind, match);
  const { variant, rows } = state;
  const history = rows.map((made) => `${formatEmoji(made.guess)} ${describeRow(t, made)}`);
  if (match.ending !== null) {
    return {
      content: lines(...history, '', inWords([mastermindResult(t, match, match.ending, state)])),
    };
  }

  const idOf = (key: string): string => KEY.id({ match: match.id, draft, key });
  const isFull = draft.length >= variant.pegs;
  const colours = paletteOf(variant).map((peg) => ({
    ...button(t(`peg.${peg}`), idOf(peg)),
    emoji: { name: PEG_EMOJI[peg] },
    disabled: isFull || (!variant.repeats && draft.includes(peg)),
  }));
  const holes = EMPTY_HOLE.repeat(Math.max(0, variant.pegs - draft.length));
  return {
    content: lines(
      ...history,
      `${t('mastermind.pad.title')}${draft === '' ? '' : ` \`${draft}\``}`,
      `## ${(formatEmoji(draft) + holes).trim()}`,
    ),
    components: [
      ...buttonRows(colours),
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

const openPad = onMatchTap(
  mastermind,
  MASTERMIND_CONTROLS.pad,
  async (interaction, context, match) => {
    const turn = checkTurn(match, { by: interaction.user.id });
    if (!turn.ok) return refuseGuesser(interaction, context, match, turn.problem);
    return replyPrivately(interaction, padMessage(context.t, match, ''));
  },
);

const tapKey = onMatchTap(mastermind, KEY, async (interaction, context, match, { draft, key }) => {
  const { t, presenter } = context;
  if (key !== SUBMIT || match.ending !== null) {
    const next = key === DELETE ? draft.slice(0, -1) : draft + key;
    return rewrite(interaction, padMessage(t, match, next));
  }
  const saved = await saveMove(interaction, context, GUESSES, match, { typed: draft });
  if (saved === null) return;
  return presenter.followAfter(interaction, saved, 'move', () =>
    rewrite(interaction, padMessage(t, saved, '')),
  );
});

export const padControls: readonly ControlHandler[] = [
  openPad,
  { ...tapKey, carriesMove: (customId) => KEY.read(customId).key === SUBMIT },
];
