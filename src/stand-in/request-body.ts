import type { IncomingMessage } from 'node:http';
import { ApiError } from './errors.js';
import type { Upload } from './world.js';

export interface RequestBody {
  readonly body: unknown;
  /** By the n of `files[n]`. */
  readonly uploads: ReadonlyMap<string, Upload>;
}

/** Gives nothing for a body over the limit, which it drains without keeping. */
export async function readBytes(
  request: IncomingMessage,
  limit: number,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : undefined;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(bytes.toString());
  } catch {
    throw new ApiError('invalid', 'The body is not JSON');
  }
}

// Node's own multipart parser is deprecated for servers, and this one copies no bytes.
function parseMultipart(bytes: Buffer, boundary: string): RequestBody {
  const uploads = new Map<string, Upload>();
  const divider = `\r\n--${boundary}`;
  let body: unknown;
  let start = 0;
  for (let end; (end = bytes.indexOf(divider, start)) >= 0; start = end + divider.length) {
    const headEnd = bytes.indexOf('\r\n\r\n', start);
    const head = bytes.toString('utf8', start, headEnd);
    const data = bytes.subarray(headEnd + 4, end);
    const [, index, name] = /name="files\[(\d+)\]"; filename="([^"]*)"/.exec(head) ?? [];
    if (index !== undefined && name !== undefined) uploads.set(index, { name, data });
    else if (head.includes('name="payload_json"')) body = parseJson(data);
    else throw new ApiError('invalid', 'A part is neither payload_json nor files[n]');
  }
  return { body, uploads };
}

export async function readBody(request: IncomingMessage): Promise<RequestBody> {
  const bytes = await readBytes(request, 25 * 2 ** 20);
  if (bytes === undefined) throw new ApiError('tooLarge');
  const boundary = /boundary="?([^";]+)/.exec(request.headers['content-type'] ?? '')?.[1];
  return boundary === undefined
    ? { body: parseJson(bytes), uploads: new Map() }
    : parseMultipart(bytes, boundary);
}
