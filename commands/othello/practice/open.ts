import { isDeepStrictEqual } from 'node:util';
import { HOUR } from '../../../src/core/time.js';
import type { Context } from '../../../src/discord/interactions/context.js';
import type { Repliable } from '../../../src/discord/interactions/replies.js';
import type { Placement } from '../../../src/discord/presenter/presenter.js';
import { othello, type OthelloSetup } from '../../../src/games/othello/game.js';
import { soloTerms } from '../../../src/match/daily.js';
import { end } from '../../../src/match/lifecycle.js';
import type { Match, Terms } from '../../../src/match/match.js';
import { callUp, placeOf } from '../../shared/find.js';
import { showBoard } from '../../shared/show.js';

/** An open exercise takes the member's typed moves, so one that they walked away from soon goes. */
const IDLE_MS = HOUR;

type Purpose = 'puzzle' | 'learn' | 'retry';

export function practiceTerms(
  { user }: Repliable,
  purpose: Purpose,
  setup: OthelloSetup,
): Terms<OthelloSetup> {
  return {
    ...soloTerms(othello, setup, user.id),
    ...(purpose !== 'puzzle' && { isCustom: true }),
    timeLimit: { kind: 'idle', ms: IDLE_MS },
    purpose,
  };
}

export const privatePlaceOf = (interaction: Repliable): Match['place'] => ({
  ...placeOf(interaction),
  locale: interaction.locale,
});

/** Shows a private match. It takes the place of the member's other one, unless they are the same. */
export async function showPractice(
  interaction: Repliable,
  context: Context,
  terms: Terms<OthelloSetup>,
  at: Placement,
): Promise<void> {
  const { matches, presenter } = context;
  const opened = await matches.open(othello, { place: privatePlaceOf(interaction), terms });
  if (opened.ok) return showBoard(interaction, context, opened.value, { at, motion: 'still' });

  const running = opened.problem;
  if (isDeepStrictEqual(running.setup, terms.setup)) {
    const match = await callUp(interaction, context, running);
    return showBoard(interaction, context, match, { at, motion: 'still' });
  }
  const replaced = await matches.change(running, (it, now) => end(it, { reason: 'replaced' }, now));
  if (replaced.ok) presenter.follow(replaced.value, 'still');
  // After two quick taps, the tapped message is the other match's, and is still to be written.
  const isTaken =
    interaction.isMessageComponent() &&
    (await presenter.link(running)).endsWith(`/${interaction.message.id}`);
  return showPractice(interaction, context, terms, isTaken ? 'below' : at);
}
