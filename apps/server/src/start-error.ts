import { getSystemErrorMap } from 'node:util';

/** The server could not start, for a reason that its operator can mend. The message is one line. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** Reasons that would puzzle an operator as they are given. */
const PLAINER: Record<string, string> = {
  'file already exists': 'it is a file',
  'SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string':
    'it asks for a password, and PGPASSWORD is not set',
};

function reasonOf(error: unknown): string {
  // A name with two addresses fails twice, with no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  const system = 'errno' in error && typeof error.errno === 'number' ? getSystemErrorMap().get(error.errno) : undefined;
  return system?.[1] ?? error.message;
}

export function cannot(doWhat: string, cause: unknown, advice: string): StartError {
  const reason = reasonOf(cause);
  return new StartError(`Cannot ${doWhat}: ${PLAINER[reason] ?? reason}. ${advice}`, { cause });
}
