/** Discord's clients drop the rest of a text at about its 200th piece of markup. The API does not. */
export const MOST_MARKUP = 199;

export const EMOJI =
  /\p{Extended_Pictographic}(?:\u200D\p{Extended_Pictographic}|\uFE0F|\p{Emoji_Modifier})*|\p{Regional_Indicator}{2}|\u20E3/gu;

/** An escape, which is plain text; code; either end of a bold run; a mention or a time; a link; a heading. */
const SIGNS = /\\.|```[^]*?```|`[^`]+`|\*\*|<(?:[@#/]|t:)[^>]+>|https?:\/\/\S+|^-?#+ /gmu;

export function countMarkup(text: string): number {
  let count = 0;
  const rest = text.replace(SIGNS, (sign) => {
    if (!sign.startsWith('\\')) count += sign === '**' ? 0.5 : 1;
    return '';
  });
  return Math.floor(count) + (rest.match(EMOJI)?.length ?? 0);
}
