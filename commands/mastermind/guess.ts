import type { Option, Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { quote } from '../../src/discord/messages/format.js';
import {
  mastermind,
  SETTER,
  type GuessProblem,
  type MastermindSetup,
  type MastermindState,
  type Pinned,
} from '../../src/games/mastermind/game.js';
import { formatCode, parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import type { Obstacle } from '../../src/match/lifecycle.js';
import { memberAt, type Match } from '../../src/match/match.js';
import type { Moves } from '../shared/move.js';
import { refuseObstacle } from '../shared/refusals.js';
import { playTyped } from '../shared/typed-move.js';
import { describePalette, describeRow, namePegs, signsOf } from './board/words.js';
import { termsFor } from './start.js';

function explainGuess(t: Translate, problem: GuessProblem, { variant }: Pinned): string {
  const colours = describePalette(t, variant);
  const signs = signsOf(variant);
  switch (problem.code) {
    case 'unknown-colour':
      return t(`${signs}.refuse.unknown-colour`, { text: quote(problem.text), colours });
    case 'wrong-length':
      return t(`${signs}.refuse.wrong-length`, { ...problem, pegs: variant.pegs, colours });
    case 'repeated-colour':
      return t(`${signs}.refuse.repeated-colour`, { colour: namePegs(t, problem.peg, variant) });
    case 'already-guessed':
      return t('mastermind.refuse.already-guessed', problem);
    case 'contradicts':
      return t('hard.refuse', {
        number: problem.row + 1,
        row: describeRow(t, problem, variant),
        ...problem.wouldGive,
      });
  }
}

export function refuseGuesser(
  interaction: Repliable,
  context: Context,
  match: Match,
  obstacle: Obstacle,
): Promise<void> {
  const isSetter = obstacle === 'not-your-turn' && memberAt(match, SETTER) === interaction.user.id;
  if (isSetter) return replyPrivately(interaction, context.t('mastermind.refuse.setter'));
  return refuseObstacle(interaction, context, match, obstacle);
}

export const GUESSES: Moves<MastermindSetup, MastermindState, GuessProblem> = {
  game: mastermind,
  normalise(typed, { variant }) {
    const parsed = parseCode(typed, variant);
    return parsed.ok ? parsed.value : typed;
  },
  format: (code, { variant }) => formatCode(code, variant),
  explain: explainGuess,
  refuse: refuseGuesser,
  plainTerms: (hostId, context) => termsFor(hostId, context, { variant: CLASSIC, solo: false }),
};

export const CODE_OPTION: Option = {
  type: 'string',
  name: 'code',
  description: 'command.mastermind.guess.code',
};

export const guess: Subcommand = {
  name: 'guess',
  description: 'command.mastermind.guess',
  options: [{ ...CODE_OPTION, required: true }],
  moveOption: 'code',
  run: (interaction, context) =>
    playTyped(interaction, context, GUESSES, interaction.options.getString('code', true)),
};
