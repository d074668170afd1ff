import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

/** Whether it is in range is for the rules to say. */
export function parseWhole(text: string): number {
  if (!/^[+-]?\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function parseSeconds(text: string): number {
  if (!/^(\d*\.)?\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a number of seconds, such as 5 or 0.5.');
  return Number(text);
}

/** `-size` and `-hole` are how courses spell them, but a flag parser would read each as four letters. */
export function withLongFlags(argv: readonly string[]): string[] {
  return argv.map((argument) => argument.replace(/^-(?=(size|hole)(=|$))/, '--'));
}
