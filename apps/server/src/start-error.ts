import { getSystemErrorMap } from 'node:util';

/** The server could not start, for a reason that its operator can mend. The message is one line. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** A cause that comes with its own advice, which `cannot` gives in place of the general one. */
export class AdvisedError extends Error {
  readonly advice: string;

  constructor(reason: string, advice: string, options?: ErrorOptions) {
    super(reason, options);
    this.advice = advice;
  }
}

/** Reasons that would puzzle an operator as they are given. */
const PLAINER: Record<string, string> = {
  'file already exists': 'it is a file',
  'SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string':
    'it asks for a password, and PGPASSWORD is not set',
};

/** The code of a system, SQLite or PostgreSQL error, or an empty string. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** The system's words for an error, without the code and the call that Node puts around them. */
export function reasonOf(error: unknown): string {
  // A name with two addresses fails twice, with no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const system = 'errno' in error && typeof error.errno === 'number' ? getSystemErrorMap().get(error.errno) : undefined;
  return system?.[1] ?? error.message;
}

export function cannot(doWhat: string, cause: unknown, generalAdvice: string): StartError {
  const reason = reasonOf(cause);
  const advice = cause instanceof AdvisedError ? cause.advice : generalAdvice;
  return new StartError(`Cannot ${doWhat}: ${PLAINER[reason] ?? reason.replace(/\.$/, '')}. ${advice}`, { cause });
}
