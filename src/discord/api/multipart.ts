import { randomBytes } from 'node:crypto';
import type { RawFile, RequestData } from 'discord.js';

/** Secret, so that nothing a member types can end a part. */
const BOUNDARY = `pinflip${randomBytes(16).toString('hex')}`;

const headOf = (disposition: string, type: string): string =>
  `--${BOUNDARY}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`;

function partOf({ name, data }: RawFile, index: number): Uint8Array[] {
  const type = `image/${name.slice(name.lastIndexOf('.') + 1)}`;
  const head = headOf(`name="files[${index}]"; filename="${name}"`, type);
  return [Buffer.from(head), data as Buffer, Buffer.from('\r\n')];
}

/**
 * A request with pictures, as one buffer. The library would pass each through a Blob and a web
 * stream, at a cost that `npm run bench -- uploads` measures.
 */
export function packed({ body, files = [] }: RequestData): RequestData {
  if (files.length === 0) return { body };
  const json = `${headOf('name="payload_json"', 'application/json')}${JSON.stringify(body)}\r\n`;
  const end = `--${BOUNDARY}--\r\n`;
  return {
    body: Buffer.concat([Buffer.from(json), ...files.flatMap(partOf), Buffer.from(end)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` },
  };
}
