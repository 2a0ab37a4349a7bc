// Othello Sensei: a transcript, then labelled lines, none of which ever holds moves.

import { readFreeText } from './free-text.js';
import { Replay, type Readings } from './replay.js';
import { countLineBreaks } from './text.js';

const LABEL = String.raw`\b(?:Round|Black|White|Tournament|Year):`;
const LAST_LABEL = String.raw`\bBlack dis[ck]s:`;
const VALUE = String.raw`(?:(?!${LABEL}|${LAST_LABEL}).){0,200}[\r\n]{0,8}`;
/** Any line may be missing but that of Black's discs, which no typed score sheet has. */
const LABELS = new RegExp(
  String.raw`(?:${LABEL}${VALUE}(?:(?:${LABEL}|^(?!${LABEL})[a-z]{1,16}:)${VALUE}){0,8})?${LAST_LABEL}`,
  'gim',
);

const valueOf = (name: string, labels: string): string =>
  new RegExp(String.raw`\b${name}:(${VALUE})`, 'i').exec(labels)?.[1]?.trim() ?? '';

export const isSensei = (text: string): boolean => new RegExp(LAST_LABEL, 'i').test(text);

export function* readSensei(text: string): Readings {
  let [at, line] = [0, 1];
  for (const { 0: labels, index } of text.matchAll(LABELS)) {
    const before = text.slice(at, index);
    // Where files were joined, all but the last word is the notes of the game before.
    const start = at === 0 ? 0 : before.trimEnd().search(/(?<!\S)\S*$/);
    const heading = new Replay(line);
    heading.black = valueOf('Black', labels);
    heading.white = valueOf('White', labels);
    yield* readFreeText(
      before.slice(start),
      line + countLineBreaks(before.slice(0, start)),
      heading,
    );
    line += countLineBreaks(before + labels);
    at = index + labels.length;
  }
}
