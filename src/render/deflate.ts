/**
 * The fixed Huffman codes of DEFLATE (RFC 1951, 3.2.5 and 3.2.6). They are the same in every
 * stream, so a piece can be compressed once and spliced into any number of pictures.
 */

/** Up to 24 bits, first bit lowest, with their count in the top byte. */
export type Word = number;

const WORD_BITS = 24;
const WORD_MASK = 2 ** WORD_BITS - 1;
const MAX_COPY = 258;
export const MIN_COPY = 3;
export const MAX_DISTANCE = 32_768;

const word = (bits: number, count: number): Word => (count << WORD_BITS) | bits;

/** Huffman codes, unlike all other fields, are sent highest bit first. */
function huffman(code: number, count: number): Word {
  let reversed = 0;
  for (let bit = 0; bit < count; bit += 1) reversed = (reversed << 1) | ((code >> bit) & 1);
  return word(reversed, count);
}

const SYMBOLS = Array.from({ length: 286 }, (_, value): Word => {
  if (value < 144) return huffman(0x30 + value, 8);
  if (value < 256) return huffman(0x190 + value - 144, 9);
  if (value < 280) return huffman(value - 256, 7);
  return huffman(0xc0 + value - 280, 8);
});

const symbol = (value: number): Word => SYMBOLS[value] ?? 0;

function join(first: Word, second: Word): Word {
  const count = first >> WORD_BITS;
  const bits = (first & WORD_MASK) | ((second & WORD_MASK) << count);
  return word(bits, count + (second >> WORD_BITS));
}

/** Lengths and distances fall in ranges that double in width every `2 ** precision` codes. */
function ranged(offset: number, precision: number, codeOf: (range: number) => Word): Word {
  const extra = Math.max(0, 31 - Math.clz32(offset) - precision);
  const range = (extra << precision) + (offset >> extra);
  return join(codeOf(range), word(offset & ((1 << extra) - 1), extra));
}

const lengthCode = (length: number): Word =>
  length === MAX_COPY ? symbol(285) : ranged(length - MIN_COPY, 2, (range) => symbol(257 + range));

const distanceCode = (distance: number): Word =>
  ranged(distance - 1, 1, (range) => huffman(range, 5));

export const LAST_BLOCK_START: Word = word(0b011, 3);
export const BLOCK_END: Word = symbol(256);

export const literal: (byte: number) => Word = symbol;

/** Repeats `length` bytes, at least three, from `distance` bytes back. */
export function copy(length: number, distance: number): Word[] {
  const now = length <= MAX_COPY ? length : Math.min(MAX_COPY, length - MIN_COPY);
  const words = [lengthCode(now), distanceCode(distance)];
  return now === length ? words : [...words, ...copy(length - now, distance)];
}

/** The same bits in the fewest words. */
export function compact(words: readonly Word[]): Word[] {
  const packed: Word[] = [];
  let last = word(0, 0);
  for (const next of words) {
    const room = WORD_BITS - (last >> WORD_BITS);
    const over = (next >> WORD_BITS) - room;
    if (over <= 0) {
      last = join(last, next);
    } else {
      packed.push(join(last, word(next & ((1 << room) - 1), room)));
      last = word((next & WORD_MASK) >> room, over);
    }
  }
  if (last > 0) packed.push(last);
  return packed;
}

export interface BitStream {
  readonly view: DataView;
  /** Whole bytes written. */
  length: number;
  /** The bits that do not yet fill a byte, and how many they are. */
  pending: number;
  pendingCount: number;
}

/** Words for a series of lines, the first of which is `top`. With no `starts`, each line has them all. */
export interface Piece {
  readonly words: Int32Array;
  /** Where each line begins among the words, and where the last ends. */
  readonly starts: Int32Array | null;
  readonly top: number;
}

export const fixedPiece = (words: readonly Word[]): Piece => ({
  words: Int32Array.from(compact(words)),
  starts: null,
  top: 0,
});

/**
 * Writes each piece's words for the line `from`, and so on up to `to`. This is most of a picture's
 * time, so it keeps to plain loops, literals and 32-bit sums, without which it takes half as long again.
 */
export function writeLines(stream: BitStream, pieces: readonly Piece[], from = 0, to = 1): void {
  const { view } = stream;
  let { length, pending, pendingCount } = stream;
  for (let line = from; line < to; line += 1) {
    for (let index = 0; index < pieces.length; index += 1) {
      const { words, starts, top } = pieces[index] as Piece;
      let at = 0;
      let end = words.length | 0;
      if (starts !== null) {
        const row = (line - top) | 0;
        at = starts[row] as number;
        end = starts[row + 1] as number;
      }
      for (; at < end; at += 1) {
        const next = words[at] as Word;
        pending |= (next & 0xff_ff_ff) << pendingCount;
        pendingCount = (pendingCount + (next >> 24)) | 0;
        view.setInt32(length, pending, true);
        length = (length + (pendingCount >> 3)) | 0;
        pending >>= pendingCount & ~7;
        pendingCount &= 7;
      }
    }
  }
  stream.length = length;
  stream.pending = pending;
  stream.pendingCount = pendingCount;
}
