import { getSystemErrorMap } from 'node:util';

/** The server could not start, for a reason that its operator can mend. The message is one line. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

function reasonOf(error: unknown): string {
  // A name with two addresses fails twice, with no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const system = 'errno' in error && typeof error.errno === 'number' ? getSystemErrorMap().get(error.errno) : undefined;
  return system?.[1] ?? error.message;
}

export function cannot(doWhat: string, cause: unknown, advice: string): StartError {
  return new StartError(`Cannot ${doWhat}: ${reasonOf(cause)}. ${advice}`, { cause });
}
