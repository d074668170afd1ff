import type { Writable } from 'node:stream';
import { type Logger, pino } from 'pino';

/** An allow-list, because a database's error also carries the row that it refused, and so perhaps a secret. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, code: 'code' in error ? error.code : undefined, stack };
}

/** JSON lines for a program, and plain words for a person at a terminal. */
export async function createLogger(output: Writable & { readonly isTTY?: boolean }): Promise<Logger> {
  const options = { base: undefined, serializers: { err: describeError } };
  if (!output.isTTY) return pino(options, output);
  const { prettyFactory } = await import('pino-pretty');
  const pretty = prettyFactory({
    translateTime: 'SYS:HH:MM:ss',
    messageFormat: '{msg}{if err.message}: {err.message}{end}',
    ignore: 'err',
    singleLine: true,
  });
  return pino(options, { write: (line) => void output.write(pretty(line)) });
}
