import type { Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import { replyPrivately, type Repliable } from '../../src/discord/interactions/replies.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { stateOf, type Match } from '../../src/match/match.js';
import { mayHint } from '../shared/coach.js';
import { onLive, onMatchTap } from '../shared/find.js';
import { styleFor } from '../shared/progress.js';
import { onQuota } from '../shared/workers.js';
import { hintRows, OTHELLO_CONTROLS } from './board/controls.js';
import { othelloHint } from './coach/advice.js';
import { fairValues } from './coach/fair-play.js';
import { isAnalysis } from '../../src/match/modes.js';
import { callUp } from '../shared/show.js';

/** Short enough that a hint usually comes without "thinking…" first. */
const SEARCH_MS = 500;

async function showHint(
  interaction: Repliable,
  context: Context,
  match: Match<OthelloSetup>,
): Promise<void> {
  // Its board says all that a hint would.
  if (isAnalysis(match)) return callUp(interaction, context, match);
  if (!(await mayHint(interaction, context, match))) return;
  const state = stateOf(othello, match);
  const input = { position: state.position, ms: SEARCH_MS };
  const job = { costMs: SEARCH_MS, visibility: 'private' } as const;
  const found = await fairValues(interaction, context, {
    match,
    positions: [state.position],
    find: () =>
      onQuota(interaction, context, job, () =>
        context.pool.run('othelloValues', input, { lane: 'analysis' }),
      ),
  });
  if (found === null) return;
  const style = await styleFor(interaction, context, 'private');
  await replyPrivately(interaction, {
    ...othelloHint(style, state, found.values),
    components: hintRows(context.t, match, state.position),
  });
}

export const hint: Subcommand = {
  name: 'hint',
  description: 'command.othello.hint',
  answer: 'private',
  run: onLive(othello, showHint),
};

export const tapHint = onMatchTap(othello, OTHELLO_CONTROLS.hint, showHint);
