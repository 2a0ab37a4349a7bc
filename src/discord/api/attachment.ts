import { fail, ok, type Result } from '../../core/result.js';
import { SECOND } from '../../core/time.js';

export const MOST_ATTACHMENT_BYTES = 2 * 1024 * 1024;

const TIME_LIMIT_MS = 10 * SECOND;
const DISCORD_API = 'https://discord.com';
const DISCORD_FILES = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

export type DownloadProblem = 'too-large' | 'elsewhere' | 'failed';

/** Whether `link` is on one of Discord's attachment hosts, or on a stand-in for its API. */
export function isAttachmentLink(link: string, apiUrl: string): boolean {
  if (!URL.canParse(link)) return false;
  const { protocol, host, username, password } = new URL(link);
  const api = new URL(apiUrl).origin;
  const trusted = api === DISCORD_API ? DISCORD_FILES : [...DISCORD_FILES, api];
  return trusted.includes(`${protocol}//${host}`) && username === '' && password === '';
}

/** The declared size is checked first, and then not believed. */
export async function download(
  { url, size }: { readonly url: string; readonly size: number },
  apiUrl: string,
  timeLimitMs = TIME_LIMIT_MS,
): Promise<Result<Uint8Array, DownloadProblem>> {
  if (size > MOST_ATTACHMENT_BYTES) return fail('too-large');
  if (!isAttachmentLink(url, apiUrl)) return fail('elsewhere');
  try {
    const signal = AbortSignal.timeout(timeLimitMs);
    const response = await fetch(url, { redirect: 'error', signal });
    if (!response.ok || response.body === null) {
      await response.body?.cancel();
      return fail('failed');
    }
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      received += chunk.length;
      if (received > MOST_ATTACHMENT_BYTES) return fail('too-large');
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch {
    // A redirect, a timeout and a lost connection all leave the member the same thing to do.
    return fail('failed');
  }
}
