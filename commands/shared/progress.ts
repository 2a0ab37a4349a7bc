import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../src/discord/interactions/context.js';
import {
  replyPrivately,
  replyPublicly,
  sendPromised,
  type Repliable,
  type Visibility,
} from '../../src/discord/interactions/replies.js';
import { toOptions, type Outgoing } from '../../src/discord/messages/message.js';
import { audienceOf, type Style } from '../../src/discord/messages/style.js';

/** Well inside the limit on edits, and often enough to show life. */
const PROGRESS_GAP_MS = 1500;

export const SEND = { public: replyPublicly, private: replyPrivately } as const;

/** How an answer to one member is shown. */
export async function styleFor(
  interaction: Repliable,
  context: Context,
  visibility: Visibility,
): Promise<Style> {
  const { mayEmbed, mayAttach, memberId } = audienceOf(interaction);
  const { textBoards } = await context.store.preferences.get(memberId);
  const picture = mayEmbed && mayAttach && !textBoards;
  return {
    t: visibility === 'public' ? context.tPublic : context.t,
    embeds: mayEmbed,
    picture,
    text: !picture,
    spoken: textBoards ? 'all' : undefined,
    animation: 'off',
  };
}

/** Sends `message`, in place of any progress that was shown. */
export async function conclude(
  interaction: Repliable,
  visibility: Visibility,
  message: Outgoing,
): Promise<void> {
  if (interaction.deferred) await sendPromised(interaction, message, visibility);
  else await SEND[visibility](interaction, message);
}

/** Waits for `work`, keeping a deferred reply up to date with `progress`. */
export async function withProgress<Value>(
  interaction: Repliable,
  { log, t }: Context,
  work: Promise<Value>,
  progress: () => string,
): Promise<Value> {
  // Without a placeholder, an edit would overwrite the message that was tapped.
  if (!interaction.deferred) return work;
  const show = (content: string): Promise<unknown> =>
    interaction
      .editReply(toOptions({ content }))
      .catch((error: unknown) => log.warn({ error }, 'Progress could not be shown'));
  const settled = Promise.allSettled([work]).then(() => true);
  while (!(await Promise.race([settled, sleep(PROGRESS_GAP_MS, false, { ref: false })]))) {
    await show(progress());
  }
  try {
    return await work;
  } catch (error) {
    // The router's apology is only for a request that has had no answer at all.
    if (interaction.replied) await show(t('refuse.failed'));
    throw error;
  }
}
