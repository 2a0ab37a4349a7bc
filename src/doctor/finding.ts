import { messageOf, UserError } from '../core/user-error.js';

export interface Finding {
  readonly grade: 'ok' | 'warn' | 'fail';
  /** What was found and, unless it is ok, what to do. */
  readonly text: string;
}

export type Findings<Learned = void> = AsyncGenerator<Finding, Learned>;

export const ok = (text: string): Finding => ({ grade: 'ok', text });
export const warn = (text: string): Finding => ({ grade: 'warn', text });
export const fail = (text: string): Finding => ({ grade: 'fail', text });

function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (error instanceof Error && error.name === 'AbortError') return 'no answer came in time';
  return messageOf(error).replace(/\.$/, '');
}

/** A `UserError` says what to do already. Another error gets the cure that is given here. */
export function failure(error: unknown, what: string, cure: string): Finding {
  if (error instanceof UserError) return fail(error.message);
  return fail(`${what}: ${causeOf(error)}. ${cure}`);
}

/** Runs a check whose failure must not stop the ones after it. Gives null if it threw. */
export async function* attempt<Learned>(
  check: Findings<Learned>,
  what: string,
  cure: string,
): Findings<Learned | null> {
  try {
    return yield* check;
  } catch (error) {
    yield failure(error, what, cure);
    return null;
  }
}

export const lineOf = ({ grade, text }: Finding): string =>
  `${grade.padEnd(4)} ${text.replace(/\s*\n\s*/g, ' ')}`;
