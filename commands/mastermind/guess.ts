import { describePalette } from './board/view.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { quote } from '../../src/discord/messages/format.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import {
  mastermind,
  SETTER,
  type GuessProblem,
  type MastermindSetup,
} from '../../src/games/mastermind/game.js';
import { parseCode } from '../../src/games/mastermind/notation.js';
import { CLASSIC, type Variant } from '../../src/games/mastermind/rules.js';
import type { Translate } from '../../src/i18n/translate.js';
import { move, type Obstacle } from '../../src/match/lifecycle.js';
import { memberAt, type Match } from '../../src/match/match.js';
import { findGameFor, placeOf } from '../shared/find.js';
import { refuseObstacle } from '../shared/refusals.js';
import { showBoard } from '../shared/show.js';
import { termsFor } from './start.js';

const TYPED = { at: 'below', motion: 'move' } as const;

function explainGuess(t: Translate, problem: GuessProblem, variant: Variant): string {
  const colours = describePalette(t, variant);
  switch (problem.code) {
    case 'unknown-colour':
      return t('mastermind.refuse.unknown-colour', { text: quote(problem.text), colours });
    case 'wrong-length':
      return t('mastermind.refuse.wrong-length', { ...problem, pegs: variant.pegs, colours });
    case 'repeated-colour':
      return t('mastermind.refuse.repeated-colour', { colour: t(`peg.${problem.peg}`) });
    case 'already-guessed':
      return t('mastermind.refuse.already-guessed', problem);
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

/** Saves a guess and gives the match. Otherwise refuses and gives null. */
export async function saveGuess(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup>,
  typed: string,
): Promise<Match<MastermindSetup> | null> {
  const { variant } = match.setup;
  const parsed = parseCode(typed, variant);
  const attempt = { text: parsed.ok ? parsed.value : typed, by: interaction.user.id };
  const moved = await context.matches.change(match, (it, now) =>
    move(mastermind, it, attempt, now),
  );
  if (moved.ok) return moved.value;

  const { cause, match: current } = moved.problem;
  if (typeof cause === 'string') await refuseGuesser(interaction, context, current, cause);
  else await replyPrivately(interaction, explainGuess(context.t, cause.illegal, variant));
  return null;
}

export async function playGuess(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup>,
  typed: string,
): Promise<void> {
  const saved = await saveGuess(interaction, context, match, typed);
  if (saved !== null) await showBoard(interaction, context, saved, TYPED);
}

async function startWithGuess(
  interaction: Repliable,
  context: Context,
  typed: string,
): Promise<void> {
  const parsed = parseCode(typed, CLASSIC);
  if (!parsed.ok)
    return replyPrivately(interaction, explainGuess(context.t, parsed.problem, CLASSIC));
  const opened = await context.matches.open(mastermind, {
    place: placeOf(interaction),
    terms: termsFor(interaction.user.id, context, { variant: CLASSIC, solo: false }),
    firstMove: parsed.value,
  });
  // Someone else was first by a moment, so the guess goes to their game.
  if (!opened.ok) return playGuess(interaction, context, opened.problem, typed);
  return showBoard(interaction, context, opened.value, TYPED);
}

export const guess: Subcommand = {
  name: 'guess',
  description: 'command.mastermind.guess',
  options: [
    { type: 'string', name: 'code', description: 'command.mastermind.guess.code', required: true },
  ],
  async run(interaction, context) {
    const typed = interaction.options.getString('code', true);
    const match = await findGameFor(interaction, context, mastermind);
    if (match === null) return startWithGuess(interaction, context, typed);
    return playGuess(interaction, context, match, typed);
  },
};
