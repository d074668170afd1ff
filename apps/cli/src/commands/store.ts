import type { Copied, ServerOptions } from '@pegroom/server';
import type { Command } from 'commander';
import { databaseFlag, dataFlag, withOneStore } from '../store-flags.ts';

type StoreFlags = Pick<ServerOptions, 'data' | 'database'>;

function report({ copied, alreadyThere }: Copied): void {
  console.log(`Rooms copied: ${copied}. Already there: ${alreadyThere}.`);
}

export function addStoreCommands(program: Command): void {
  const add = (name: string, description: string, example: string, database = databaseFlag()): Command =>
    program
      .command(name)
      .description(description)
      .addOption(dataFlag())
      .addOption(database)
      .addHelpText('after', `\nExample:\n  pegroom ${example}`);

  add(
    'backup <file>',
    'write every room to a new file, even while games run',
    'backup monday.db --data ./games',
  ).action(async (file: string, _flags: StoreFlags, command: Command) => {
    const { backUp } = await import('@pegroom/server');
    await backUp(withOneStore(command), file);
    console.log(`Backed up to ${file}.`);
  });

  add(
    'restore <file>',
    "add a backup's rooms to a data folder or a database",
    'restore monday.db --data ./games',
  ).action(async (file: string, _flags: StoreFlags, command: Command) => {
    const { restore } = await import('@pegroom/server');
    report(await restore(file, withOneStore(command)));
  });

  add(
    'copy',
    "copy a data folder's rooms into PostgreSQL",
    'copy --data ./games --database postgres://pegroom@localhost/pegroom',
    databaseFlag().makeOptionMandatory(),
  ).action(async (flags: StoreFlags & { database: string }) => {
    const { copyToDatabase } = await import('@pegroom/server');
    report(await copyToDatabase(flags));
  });
}
