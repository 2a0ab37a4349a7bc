import { MASTERMIND_HINT } from '../shared/board/controls.js';
import { mastermindHint, NEXT_HINT } from './coach/advice.js';
import {
  onTap,
  type ControlHandler,
  type Subcommand,
} from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Outgoing } from '../../src/discord/messages/message.js';
import { rewrite, replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { mastermind, type MastermindSetup } from '../../src/games/mastermind/game.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { mayHint, recordHint } from '../shared/coach.js';
import { requireLive, requireMatch } from '../shared/find.js';
import { onShare } from '../shared/workers.js';

const JOB = { costMs: 200, visibility: 'private' } as const;

/** The first `steps` steps of a hint. Otherwise refuses and gives null. */
async function prepareHint(
  interaction: Repliable,
  context: Context,
  match: Match<MastermindSetup> | null,
  steps: number,
): Promise<Outgoing | null> {
  if (match === null || !(await mayHint(interaction, context, match))) return null;
  const { variant, rows } = stateOf(mastermind, match);
  const found = await onShare(interaction, context, JOB, () =>
    context.pool.run('mastermindHint', { variant, rows }, { lane: 'analysis' }),
  );
  if (found === null || !(await recordHint(interaction, context, match))) return null;
  return mastermindHint(context.t, match, found, steps);
}

export const hint: Subcommand = {
  name: 'hint',
  description: 'command.mastermind.hint',
  async run(interaction, context) {
    const match = await requireLive(interaction, context, mastermind);
    const message = await prepareHint(interaction, context, match, 1);
    if (message !== null) await replyPrivately(interaction, message);
  },
};

export const hintControls: readonly ControlHandler[] = [
  onTap(MASTERMIND_HINT, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, mastermind, fields.match);
    const message = await prepareHint(interaction, context, match, 1);
    if (message !== null) await replyPrivately(interaction, message);
  }),

  onTap(NEXT_HINT, async (interaction, context, fields) => {
    const match = await requireMatch(interaction, context, mastermind, fields.match);
    // After another guess the hint starts over, so that it never gives away more than was asked.
    const steps = match?.version === Number(fields.version) ? Number(fields.steps) : 1;
    const message = await prepareHint(interaction, context, match, steps);
    if (message !== null) await rewrite(interaction, message);
  }),
];
