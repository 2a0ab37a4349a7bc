import { brotliCompressSync, constants } from 'node:zlib';
import type { Model } from '../src/games/othello/engine/model.js';

/** The file that `decodeModel` reads. */
export function encodeModel({ phases, errors, weights }: Model): Buffer {
  const parts = [phases, errors, weights].map((part) => new Uint8Array(part.slice().buffer));
  return brotliCompressSync(Buffer.concat(parts), {
    params: { [constants.BROTLI_PARAM_QUALITY]: 9 },
  });
}
