export const LINE_BREAK = String.raw`\r\n?|[\n\u2028\u2029]`;

const LINE_BREAKS = new RegExp(LINE_BREAK, 'g');

const WIDE = /[\p{Cf}\uff01-\uff5e]{1,4096}/gu;
const WIDE_BUT_BRACKETS = /[\p{Cf}\uff01-\uff3a\uff3e-\uff5e]{1,4096}/gu;

/** Narrows full-width letters, and drops the invisible marks that copying picks up. */
export function plainText(text: string): string {
  // Beside real brackets, wide ones belong to a name or a comment, which they must not end.
  return text.replace(text.includes('[') ? WIDE_BUT_BRACKETS : WIDE, (run) =>
    run.replace(/\p{Cf}/gu, '').normalize('NFKC'),
  );
}

export function countLineBreaks(text: string): number {
  let count = 0;
  while (LINE_BREAKS.test(text)) count += 1;
  return count;
}

export const splitLines = (text: string): string[] => text.split(new RegExp(LINE_BREAK));
