import { isUtf8 } from 'node:buffer';
import { fail, ok, type Result } from '../../../core/result.js';
import { MAX_FILE_BYTES, type FileProblem } from './problem.js';

export const LINE_BREAK = String.raw`\r\n?|[\n\u2028\u2029]`;

const LINE_BREAKS = new RegExp(LINE_BREAK, 'g');
const SNIFFED_BYTES = 65_536;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // In UTF-16, plain letters have a high byte of 00 and full-width ones of FF. UTF-8 has neither.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const highBytesAt = (parity: number): number =>
    head.filter((byte, at) => at % 2 === parity && (byte === 0 || byte === 0xff)).length;
  const [even, odd] = [highBytesAt(0), highBytesAt(1)];
  if (Math.abs(odd - even) > head.length / 16) return odd > even ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

export function decodeText(bytes: Uint8Array): Result<string, FileProblem> {
  if (bytes.length > MAX_FILE_BYTES) return fail({ code: 'too-large' });
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.includes('\0') ? fail({ code: 'binary' }) : ok(text);
}

/** Narrows full-width letters, and drops the invisible marks that copying picks up. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cf}\uff01-\uff5e]{1,4096}/gu, (run) =>
    run.replace(/\p{Cf}/gu, '').normalize('NFKC'),
  );
}

export function countLineBreaks(text: string): number {
  let count = 0;
  while (LINE_BREAKS.test(text)) count += 1;
  return count;
}
