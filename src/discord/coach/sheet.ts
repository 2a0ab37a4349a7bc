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

/** Fills a deferred reply with several parts, each of which keeps its own picture. */
export async function fillWith(interaction: Request, parts: readonly Outgoing[]): Promise<void> {
  const all = parts.map(toOptions);
  await interaction.editReply({
    ...toOptions({ content: parts.flatMap(({ content }) => content ?? []).join('\n\n') }),
    embeds: all.flatMap(({ embeds }) => embeds),
    components: all.flatMap(({ components }) => components),
    files: all.flatMap(({ files }) => files),
  });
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
