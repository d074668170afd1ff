import type { ServerOptions } from '@pegroom/server';
import { type Command, Option } from 'commander';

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
