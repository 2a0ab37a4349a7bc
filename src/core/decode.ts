import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
const ENCODINGS = [...UNICODE, 'cp1252', 'cp932', 'cp949', 'gb18030'];

/** A file's text, whether it was saved as Unicode or in one of Windows' own encodings. */
export function decodeText(bytes: Uint8Array): string {
  // The detector keeps a model of 60 MB, which a bot should not load for a plain `.env`.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const iconv = require('iconv-lite') as typeof import('iconv-lite');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: 2 ** 30 });
  // The decoder tells UTF-16's byte order better than the detector, and drops a BOM unasked.
  return iconv.decode(bytes, encoding?.replace(/-(?:le|be|sig)$/i, '') ?? 'utf-8');
}
