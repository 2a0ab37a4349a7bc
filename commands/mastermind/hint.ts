import type { ControlHandler, Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, rewrite, type Repliable } from '../../src/discord/interactions/replies.js';
import type { Outgoing } from '../../src/discord/messages/message.js';
import { mastermind, pinnedOf, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { markAssisted, mayHint } from '../shared/coach.js';
import { onLive, onMatchTap } from '../shared/find.js';
import { onHintMoveTap } from '../shared/move.js';
import { onQuota } from '../shared/workers.js';
import { MASTERMIND_CONTROLS } from './board/controls.js';
import { mastermindHint, NEXT_HINT } from './coach/hint-message.js';
import { GUESSES } from './guess.js';

const JOB = { costMs: 200, visibility: 'private' } as const;

/** The first `steps` steps of a hint. Otherwise refuses and gives null. */
async function prepareHint(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup>,
  steps: number,
): Promise<Outgoing | null> {
  if (!(await mayHint(interaction, context, match))) return null;
  const own = match.moves.findLastIndex(({ by }) => by === interaction.user.id);
  const input = { ...pinnedOf(stateOf(mastermind, match)), own };
  const found = await onQuota(interaction, context, JOB, () =>
    context.pool.run('mastermindHint', input, { lane: 'analysis' }),
  );
  if (found === null) return null;
  await markAssisted(context, [match]);
  return mastermindHint(context.t, match, { ...found, own }, steps);
}

async function showHint(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup>,
): Promise<void> {
  const message = await prepareHint(interaction, context, match, 1);
  if (message !== null) await replyPrivately(interaction, message);
}

export const hint: Subcommand = {
  name: 'hint',
  description: 'command.mastermind.hint',
  answer: 'private',
  run: onLive(mastermind, showHint),
};

export const hintControls: readonly ControlHandler[] = [
  onMatchTap(mastermind, MASTERMIND_CONTROLS.hint, showHint),
  onHintMoveTap(GUESSES),

  onMatchTap(mastermind, NEXT_HINT, async (interaction, context, match, fields) => {
    // After another guess the hint starts over, so that it never gives away more than was asked.
    const steps = match.version === Number(fields.version) ? Number(fields.steps) : 1;
    const message = await prepareHint(interaction, context, match, steps);
    if (message !== null) await rewrite(interaction, message);
  }),
];
