import { CODEMAKERS, type Range } from '@pegroom/core';
import type { ServerOptions } from '@pegroom/server';
import { type Command, InvalidArgumentError, Option } from 'commander';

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

export function describeRange({ min, max }: Range): string {
  return `${min} to ${max}`;
}

export function withFlags(command: Command, flags: readonly Option[]): Command {
  for (const flag of flags) command.addOption(flag);
  return command;
}

/** The names of those of `flags` that were typed. */
export function typedFlags(command: Command, flags: readonly Option[]): string[] {
  return flags
    .filter((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli')
    .filter((flag) => flag.negate === (command.getOptionValue(flag.attributeName()) === false))
    .map((flag) => `--${flag.name()}`);
}

export function unknownCommand(name: string, group?: string): RangeError {
  return new RangeError(`unknown command '${name}'. "pegroom ${group ? `${group} ` : ''}--help" lists them.`);
}

export const codemakerFlag = (): Option =>
  new Option('--codemaker <maker>', 'devious keeps no code, and gives the least away (default: fair)').choices(
    CODEMAKERS,
  );

export const dataFlag = (): Option =>
  new Option('--data <folder>', "where games are kept (default: your user's data folder)").env('PEGROOM_DATA');

/** It has no parser, because Commander quotes what a parser refuses, and this may hold a password. */
export const databaseFlag = (): Option =>
  new Option('--database <url>', 'the PostgreSQL database for games, as postgres://user:password@host/name').env(
    'PEGROOM_DATABASE',
  );

/** A command's options, in which a folder that is typed comes before a database that is only in the environment. */
export function withOneStore(command: Command): ServerOptions {
  const options = command.opts<ServerOptions>();
  const isTyped = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
  return isTyped('data') && !isTyped('database')
    ? { ...options, database: undefined, ...(!isTyped('redis') && { redis: undefined }) }
    : options;
}
