import { fail, ok, type Result } from '../../core/result.js';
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

/** Every language's names are understood everywhere, since a channel may mix them. */
const OTHER_SPELLINGS: Readonly<Record<Peg, string>> = {
  r: 'red rouge rojo 赤 赤色 あか 🟥',
  g: 'green vert verde 緑 緑色 みどり 🟩',
  y: 'yellow jaune amarillo 黄 黄色 きいろ 🟨',
  b: 'blue bleu azul 青 青色 あお 🟦',
  w: 'white blanc blanco 白 白色 しろ ⬜',
  d: 'dark black noir sombre negro oscuro 黒 黒色 くろ ⬛',
  o: 'orange naranja 橙 橙色 オレンジ 🟧',
  p: 'purple violet morado violeta 紫 紫色 むらさき 🟪',
  c: 'cyan cian 水色 シアン',
  m: 'magenta マゼンタ',
};

const PEG_BY_SPELLING = new Map(
  PEGS.flatMap((peg) =>
    [peg, PEG_EMOJI[peg], ...OTHER_SPELLINGS[peg].split(' ')].map((name) => [name, peg] as const),
  ),
);

// Longest first, so that `red` is one peg and not three letters. Then anything else, singly.
const PIECE = new RegExp(
  `${[...PEG_BY_SPELLING.keys()].sort((a, b) => b.length - a.length).join('|')}|.`,
  'gu',
);
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
/** What a phone leaves of an emoji that was typed by name, such as `:red_circle:`. */
const EMOJI_SHAPE = /_(circle|(large_)?square):/gu;
const SEPARATORS = /[\s,;.:/|`'"“”‘’()[\]_+、。・·-]+/u;

export type CodeProblem =
  | { readonly code: 'unknown-colour'; readonly text: string }
  | { readonly code: 'wrong-length'; readonly length: number }
  | { readonly code: 'repeated-colour'; readonly peg: Peg };

/** Reads a code as people type it: `RRGG`, `r, r, g, g`, `red red green green`, `🔴🔴🟢🟢`. */
export function parseCode(text: string, variant: Variant): Result<Code, CodeProblem> {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(INVISIBLE, '')
    .replace(EMOJI_SHAPE, ' ')
    .split(SEPARATORS)
    .filter((word) => word !== '');
  const palette = paletteOf(variant);

  let code = '';
  for (const word of words) {
    for (const [piece] of word.matchAll(PIECE)) {
      const peg = PEG_BY_SPELLING.get(piece);
      if (peg === undefined || !palette.includes(peg)) {
        // Among several words, a long one was meant as a name, such as `pink`.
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

export function formatEmoji(code: Code): string {
  return pegsOf(code)
    .map((peg) => PEG_EMOJI[peg])
    .join('');
}
