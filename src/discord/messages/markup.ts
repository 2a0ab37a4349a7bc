import { countMarkup, EMOJI, MOST_MARKUP } from '../../core/markup.js';
import type { Outgoing } from './message.js';

const BOLD = /\*\*((?:\\.|[^\\\n])+?)\*\*/g;

function withOneEmoji(text: string): string {
  let count = 0;
  return text.replace(EMOJI, (emoji) => (count++ === 0 ? emoji : ''));
}

/** What a message can spare, the least missed first. Members' names are its bold runs. */
const CUTS = [
  (text: string): string => text.replace(BOLD, withOneEmoji),
  (text: string): string => text.replace(BOLD, '$1'),
];

function isWithinLimit({ content, embeds = [] }: Outgoing): boolean {
  const texts = embeds.flatMap(({ title, description, fields = [] }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ]);
  return countMarkup([content, ...texts].join('\n')) <= MOST_MARKUP;
}

function cutDown(message: Outgoing, cut: (text: string) => string): Outgoing {
  const embeds = message.embeds?.map((embed) => ({
    ...embed,
    description: embed.description && cut(embed.description),
    fields: embed.fields?.map((it) => ({ ...it, name: cut(it.name), value: cut(it.value) })),
  }));
  return { ...message, content: message.content && cut(message.content), embeds };
}

/** So that a long list of members is shown to its end, whatever they call themselves. */
export function sparingMarkup(message: Outgoing): Outgoing {
  return CUTS.reduce((it, cut) => (isWithinLimit(it) ? it : cutDown(it, cut)), message);
}

/** For a view that has a shorter form to fall back on. */
export const hasRoomForMarkup = (message: Outgoing): boolean =>
  isWithinLimit(sparingMarkup(message));
