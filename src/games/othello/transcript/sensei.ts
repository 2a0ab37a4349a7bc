// Othello Sensei: a transcript, then labelled lines, none of which ever holds moves.

import { readFreeText } from './free-text.js';
import { Replay, type Readings } from './replay.js';
import { countLineBreaks } from './text.js';

const LABELS =
  /\bRound:[^]{0,200}?\bBlack:([^]{0,200}?)\bWhite:([^]{0,200}?)\bTournament:(?=[^]{0,400}?\bBlack disks:)/gi;

export const isSensei = (text: string): boolean =>
  /\bBlack disks:/i.test(text) && text.search(LABELS) >= 0;

export function* readSensei(text: string): Readings {
  let [at, line] = [0, 1];
  for (const { 0: labels, 1: black = '', 2: white = '', index } of text.matchAll(LABELS)) {
    const before = text.slice(at, index);
    // Where files were joined, all but the last word is the notes of the game before.
    const start = at === 0 ? 0 : before.trimEnd().search(/(?<!\S)\S*$/);
    const heading = new Replay(line);
    heading.black = black.trim();
    heading.white = white.trim();
    yield* readFreeText(
      before.slice(start),
      line + countLineBreaks(before.slice(0, start)),
      heading,
    );
    line += countLineBreaks(before + labels);
    at = index + labels.length;
  }
}
