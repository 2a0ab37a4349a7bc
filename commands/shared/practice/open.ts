import { isDeepStrictEqual } from 'node:util';
import { forGame, type Game } from '../../../src/core/game.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Practice } from '../../../src/discord/practice.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { end, startOver } from '../../../src/match/lifecycle.js';
import type { Mode } from '../../../src/match/modes.js';
import { soloTerms } from '../../../src/match/solo.js';
import { openHere } from '../find.js';
import { callUp, showBoard } from '../show.js';

export function practiceOf({ games }: Context, game: string): Practice {
  const { practice } = forGame(games, game);
  if (practice === undefined) throw new Error(`${game} has no practice`);
  return practice;
}

/** Shows an exercise. It takes the place of the member's other one, unless they are the same. */
export async function showExercise<Setup>(
  interaction: Repliable,
  context: Context,
  exercise: Readonly<{ game: Game<Setup>; mode: Mode; setup: Setup }>,
  at: Placement,
): Promise<void> {
  const { matches, presenter } = context;
  const { game, mode, setup } = exercise;
  const terms = soloTerms(game, mode, setup, interaction.user.id);
  const opened = await openHere(interaction, context, game, { terms });
  if (opened.ok) return showBoard(interaction, context, opened.value, { at, motion: 'still' });

  const running = opened.problem;
  if (isDeepStrictEqual(running.mode, mode)) return callUp(interaction, context, running, at);
  const isTapped =
    at === 'in-place' &&
    interaction.isMessageComponent() &&
    (await presenter.isBoard(running, interaction.message.id));
  // Two matches cannot share a message, so the one that has it becomes the other.
  const changed = await matches.change(running, (it, now) =>
    isTapped ? startOver(game, it, terms, now) : end(it, { reason: 'closed' }, now),
  );
  if (changed.ok && isTapped) return callUp(interaction, context, changed.value, at);
  if (changed.ok) presenter.follow(changed.value, 'still');
  return showExercise(interaction, context, exercise, isTapped ? 'below' : at);
}
