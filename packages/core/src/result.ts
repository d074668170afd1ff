/** Why something was refused: a code for programs and a sentence for people. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export interface Refused<Code extends string = string> {
  readonly ok: false;
  readonly error: Refusal<Code>;
}

export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refused<Code>;

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, message: string): Refused<Code> {
  return { ok: false, error: { code, message } };
}

/** The value, for callers to whom a refusal is an exception. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RangeError(result.error.message);
  return result.value;
}
