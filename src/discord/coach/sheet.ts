import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import { audienceOf, type Look } from '../look.js';
import { flatten, toOptions, type Outgoing, type Picture } from '../message.js';
import { announce, tell, type Request } from '../replies.js';

export type Visibility = 'public' | 'private';

/** How the coach's answer to one member is shown. */
export type Sheet = Pick<Look, 't' | 'embeds' | 'picture'>;

/** Well inside the limit on edits, and often enough to show life. */
const PROGRESS_GAP_MS = 1500;

export const SEND = { public: announce, private: tell } as const;

export async function sheetFor(
  interaction: Request,
  context: Context,
  visibility: Visibility,
): Promise<Sheet> {
  const { mayEmbed, mayAttach, memberId } = audienceOf(interaction);
  const { textBoards } = await context.store.preferences.get(memberId);
  return {
    t: visibility === 'public' ? context.tPublic : context.t,
    embeds: mayEmbed,
    picture: mayEmbed && mayAttach && !textBoards,
  };
}

/** The words with their picture, or as much of that as can be shown. */
export function fit(sheet: Sheet, words: Outgoing, draw?: () => Picture): Outgoing {
  if (!sheet.embeds) return flatten(words);
  return { ...words, picture: sheet.picture ? draw?.() : null };
}

/** Sends `message`, in place of any progress that was shown. */
export async function conclude(
  interaction: Request,
  visibility: Visibility,
  message: Outgoing,
): Promise<void> {
  if (interaction.deferred) await interaction.editReply(toOptions(message));
  else await SEND[visibility](interaction, message);
}

/** Waits for `work`, keeping a deferred reply up to date with `progress`. */
export async function withProgress<Value>(
  interaction: Request,
  { log, t }: Context,
  work: Promise<Value>,
  progress: () => string,
): Promise<Value> {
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
