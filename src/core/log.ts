import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/** Only chosen fields: Discord's errors carry tokens, and a database's may quote a secret code. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { name: error.name, message: error.message, code, status, stack: error.stack };
}

/** JSON lines. Log a failure as `{ error }`. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino({ level, base: null, serializers: { error: describeError } }, destination);
}
