import type { Command } from 'commander';

export function unknownCommand(name: string): RangeError {
  return new RangeError(`unknown command '${name}'. "pegroom --help" lists them.`);
}

/** Commander would hand a mistyped command to the default one, and blame its flags, or print the whole help. */
export function checkCommandName({ commands }: Command, [first, second]: readonly string[]): void {
  const name = first === 'help' ? second : first;
  if (name === undefined || name.startsWith('-')) return;
  if (!commands.some((command) => command.name() === name)) throw unknownCommand(name);
}
