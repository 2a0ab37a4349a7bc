import Encoding from 'encoding-japanese';

/** A file's text, whether it was saved as UTF-8, UTF-16, Windows-1252 or Shift-JIS. */
export function decodeText(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { to: 'UNICODE', type: 'string' });
}
