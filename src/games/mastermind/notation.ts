import { fail, ok, type Result } from '../../core/result.js';
import { fold, keysBehind, TYPING } from '../../i18n/typing.js';
import { paletteOf, PEGS, pegsOf, type Code, type Peg, type Variant } from './rules.js';

/** Unicode has no cyan or magenta circle, so those two are hearts. */
export const PEG_EMOJI: Readonly<Record<Peg, string>> = {
  r: '🔴',
  g: '🟢',
  y: '🟡',
  b: '🔵',
  w: '⚪',
  d: '⚫',
  o: '🟠',
  p: '🟣',
  c: '🩵',
  m: '🩷',
};

/** What stands for a peg in any language, besides its letter, digit and emoji. */
const OTHER_SIGNS: Readonly<Record<Peg, string>> = {
  r: '🟥 ❤ ♥',
  g: '🟩 💚',
  y: '🟨 💛',
  b: '🟦 💙',
  w: '⬜ 🤍',
  d: '⬛ 🖤 k',
  o: '🟧 🧡',
  p: '🟪 💜',
  c: '',
  m: '',
};

const digitOf = (peg: Peg): string => String((PEGS.indexOf(peg) + 1) % 10);

const wordsOf = (list: string): string[] => fold(list).match(/\S+/g) ?? [];

/** Every way to type each peg. A test sees to it that none has two readings. */
export const SPELLINGS = PEGS.flatMap((peg) => {
  const names = Object.values(TYPING).map(({ colours }) => colours[peg]);
  const all = [peg, digitOf(peg), PEG_EMOJI[peg], OTHER_SIGNS[peg], ...names];
  return wordsOf(all.join(' ')).map((spelling) => [spelling, peg] as const);
});
const PEG_BY_SPELLING = new Map(SPELLINGS);
const ANDS = Object.values(TYPING).flatMap(({ and }) => wordsOf(and));
/** Scripts without spaces join "and" to the names. Inside a Latin word it would hide a slip. */
const JOINED_ANDS = ANDS.filter((and) => !/[a-z]/.test(and));

// Longest first, so that `red` is one peg and not three letters. Then anything else, singly.
const PIECE = new RegExp(
  `${[...PEG_BY_SPELLING.keys(), ...JOINED_ANDS].sort((a, b) => b.length - a.length).join('|')}|.`,
  'gu',
);
/** What a phone leaves of an emoji that was typed by name, such as `:red_circle:`. */
const EMOJI_SHAPE = /_(circle|heart|(large_)?square):/gu;
const EMOJI_BY_NAME = { ':heart:': '❤', ':light_blue_heart:': '🩵', ':pink_heart:': '🩷' };
const SEPARATORS = /[\s,;.:/|`'"“”‘’()[\]_+&、。・·-]+/u;

const isLetters = (word: string): boolean =>
  /^[a-z]+$/.test(word) && Array.from(word).every((letter) => PEG_BY_SPELLING.has(letter));

/** Spanish `y` is also yellow. It means "and" between two pegs that are not given by letter. */
function isAnd(word: string, at: number, words: readonly string[]): boolean {
  if (!ANDS.includes(word)) return false;
  const neighbours = [words[at - 1], words[at + 1]];
  return !isLetters(word) || neighbours.every((it) => it !== undefined && !isLetters(it));
}

function splitWords(text: string): string[] {
  return Object.entries(EMOJI_BY_NAME)
    .reduce((plain, [name, emoji]) => plain.replaceAll(name, emoji), fold(text))
    .replace(EMOJI_SHAPE, ' ')
    .split(SEPARATORS)
    .filter((word) => word !== '')
    .filter((word, at, words) => !isAnd(word, at, words));
}

const piecesOf = (word: string): string[] =>
  (word.match(PIECE) ?? [])
    .filter((piece) => !JOINED_ANDS.includes(piece))
    .flatMap((piece) => {
      const keys = Array.from(keysBehind(piece));
      return keys.every((key) => PEG_BY_SPELLING.has(key)) ? keys : piece;
    });

export type CodeProblem =
  | { readonly code: 'unknown-colour'; readonly text: string }
  | { readonly code: 'wrong-length'; readonly length: number }
  | { readonly code: 'repeated-colour'; readonly peg: Peg };

/** Reads a code as people type it: `RRGG`, `1122`, `red, red, green and green`, `🔴🔴💚💚`. */
export function parseCode(text: string, variant: Variant): Result<Code, CodeProblem> {
  const words = splitWords(text);
  const palette = paletteOf(variant);
  // Beside a colour a digit is more likely a count or a place, as in `2 red 2 green`.
  const takesDigits = words
    .flatMap(piecesOf)
    .every((piece) => /\d/.test(piece) || !PEG_BY_SPELLING.has(piece));

  let code = '';
  for (const word of words) {
    for (const piece of piecesOf(word)) {
      const peg = takesDigits || !/\d/.test(piece) ? PEG_BY_SPELLING.get(piece) : undefined;
      if (peg === undefined || !palette.includes(peg)) {
        // Among several words, a long one was meant as a name, such as `brown`.
        const isName = words.length > 1 && word.length > 2;
        return fail({ code: 'unknown-colour', text: isName ? word : piece });
      }
      code += peg;
    }
  }

  if (code.length !== variant.pegs) return fail({ code: 'wrong-length', length: code.length });
  const repeated = pegsOf(code).find((peg, place) => code.indexOf(peg) !== place);
  if (!variant.repeats && repeated !== undefined) {
    return fail({ code: 'repeated-colour', peg: repeated });
  }
  return ok(code);
}

type Signs = Pick<Variant, 'digits'>;

/** A code, or one peg, as the game shows it: `rrgg`, or `1122`. */
export function formatCode(code: Code, { digits }: Signs): string {
  return digits ? pegsOf(code).map(digitOf).join('') : code;
}

const KEYCAP = '\uFE0F\u20E3';

export function formatEmoji(code: Code, { digits }: Signs = {}): string {
  return pegsOf(code)
    .map((peg) => (digits ? digitOf(peg) + KEYCAP : PEG_EMOJI[peg]))
    .join('');
}
