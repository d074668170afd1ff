import { type DatabaseConnection, SqliteDialect, SqliteDriver, type TransactionSettings } from 'kysely';
import type Database from 'libsql';

/**
 * libsql leaves a prepared write running when it meets another program's lock, and every later commit then fails
 * (tursodatabase/libsql-js#237). So a transaction takes the lock first, through `exec`, which cleans up after itself.
 */
class LockingDriver extends SqliteDriver {
  readonly #database: Database.Database;

  constructor(database: Database.Database) {
    super({ database });
    this.#database = database;
  }

  override async beginTransaction(_connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    this.#database.exec(settings?.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE');
  }
}

export class LibsqlDialect extends SqliteDialect {
  readonly #database: Database.Database;

  constructor(database: Database.Database) {
    super({ database });
    this.#database = database;
  }

  override createDriver(): SqliteDriver {
    return new LockingDriver(this.#database);
  }
}
