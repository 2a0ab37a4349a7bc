// A phone shows a private pad or a form in place of the board, so both repeat its rows.

import {
  channelMention,
  ComponentType,
  TextInputStyle,
  type APIModalInteractionResponseCallbackData as Modal,
} from 'discord.js';
import { defineControl } from '../../src/discord/interactions/control.js';
import { lines } from '../../src/discord/messages/format.js';
import type { Outgoing } from '../../src/discord/messages/message.js';
import { inWords } from '../../src/discord/presenter/view.js';
import { mastermind, type MastermindSetup, type Pinned } from '../../src/games/mastermind/game.js';
import { formatEmoji } from '../../src/games/mastermind/notation.js';
import type { Code } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { describeDraft, keyRows } from './board/keys.js';
import { mastermindResult } from './board/result.js';
import { describeRow, listPalette } from './board/words.js';

export const FORM = defineControl('mastermind-typed', 'match');
export const FORM_INPUT = 'code';

function listRows(t: Translate, { rows, variant }: Pinned): string[] {
  return rows.map(
    (made, place) =>
      `**${place + 1}.** ${formatEmoji(made.guess, variant)} ${describeRow(t, made, variant)}`,
  );
}

/** For a game that anyone may guess in. */
export function padMessage(t: Translate, match: Match<MastermindSetup>, draft: Code): Outgoing {
  const state = stateOf(mastermind, match);
  const { variant, rows } = state;
  if (match.ending !== null) {
    const result = inWords([mastermindResult(t, match, match.ending, state)]);
    return { content: lines(...listRows(t, state), '', result) };
  }
  return {
    content: lines(
      t('mastermind.pad.shared', { channel: channelMention(match.place.channelId) }),
      ...listRows(t, state),
      t('mastermind.left', { count: variant.guesses - rows.length }),
      describeDraft(t, draft, variant),
    ),
    components: keyRows(t, match, state, draft),
  };
}

export function guessForm(t: Translate, match: Match<MastermindSetup>): Modal {
  const state = stateOf(mastermind, match);
  return {
    custom_id: FORM.id({ match: match.id }),
    title: t('game.mastermind'),
    components: [
      {
        type: ComponentType.TextDisplay,
        content: lines(
          t('mastermind.practice.size', state.variant),
          ...listRows(t, state),
          listPalette(state.variant),
        ),
      },
      {
        type: ComponentType.Label,
        label: t('mastermind.pad.title'),
        component: {
          type: ComponentType.TextInput,
          custom_id: FORM_INPUT,
          style: TextInputStyle.Short,
          max_length: 100,
        },
      },
    ],
  };
}
