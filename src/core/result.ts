/** A player's mistake is a value to explain. Only a bug is an exception. */
export type Result<Value, Problem> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problem: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem };
}

/** For results that only a bug can spoil, such as the replay of saved moves. */
export function unwrap<Value, Problem>(result: Result<Value, Problem>): Value {
  if (!result.ok) throw new Error(`Unexpected problem: ${JSON.stringify(result.problem)}`);
  return result.value;
}
