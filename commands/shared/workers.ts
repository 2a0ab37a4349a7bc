import { SECOND } from '../../src/core/time.js';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  deferIfSlow,
  replyPrivately,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import { formatDuration } from '../../src/discord/messages/format.js';

/** Runs `work` on the member's quota of the workers. With no room there, refuses and gives null. */
export async function withinQuota<Value>(
  interaction: Repliable,
  { quotas, t }: Context,
  costMs: number,
  work: () => Promise<Value>,
): Promise<Value | null> {
  const taken = quotas.take(interaction.user.id, costMs);
  if (taken.ok) return work().finally(taken.value);
  const { problem } = taken;
  await replyPrivately(
    interaction,
    problem.code === 'at-work'
      ? t('coach.refuse.at-work')
      : t('coach.refuse.used-up', { duration: formatDuration(t, problem.waitMs + SECOND) }),
  );
  return null;
}

/** As `withinQuota`, showing "thinking…" if the work is slow. */
export function onQuota<Value>(
  interaction: Repliable,
  context: Context,
  { costMs, visibility }: { readonly costMs: number; readonly visibility: Visibility },
  work: () => Promise<Value>,
): Promise<Value | null> {
  return withinQuota(interaction, context, costMs, () =>
    deferIfSlow(interaction, visibility, work()),
  );
}
