import type { APIEmbed } from 'discord.js';
import { button } from '../../src/discord/interactions/control.js';
import { row, type Outgoing } from '../../src/discord/messages/message.js';
import type { Translate } from '../../src/i18n/translate.js';

/** One page of a list, counted from 0. With only one, there is nothing to turn. */
export function numberedPage(
  t: Translate,
  embed: APIEmbed,
  { page, pages }: { readonly page: number; readonly pages: number },
  idOf: (page: number) => string,
): Outgoing {
  if (pages <= 1) return { embeds: [embed] };
  const turnTo = (label: string, to: number): ReturnType<typeof button> => ({
    ...button(label, idOf(to)),
    disabled: to < 0 || to >= pages,
  });
  return {
    embeds: [{ ...embed, footer: { text: t('leaderboard.page', { page: page + 1, pages }) } }],
    components: [
      row(turnTo(t('leaderboard.previous'), page - 1), turnTo(t('leaderboard.next'), page + 1)),
    ],
  };
}
