import { Worker } from 'node:worker_threads';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { connectSqlite, runStatementsOn, type Statement } from './libsql.ts';

/** An open SQLite file. It takes one statement at a time. */
export interface SqliteFile {
  run(statement: Statement): Promise<QueryResult<ReturnType<typeof JSON.parse>>>;
  close(): Promise<void>;
}

/** For a job that has nothing else to do while it waits for the disk. */
export async function openOnThisThread(file: string): Promise<SqliteFile> {
  const database = await connectSqlite(file);
  const run = runStatementsOn(database);
  return { run: async (statement) => run(statement), close: async () => void database.close() };
}

interface Thread extends SqliteFile {
  hasExited(): boolean;
}

/** If the thread dies, every statement fails from then on. */
function startThread(file: string, workerFile: URL): Thread {
  // A worker refuses some of the flags that its parent may have been started with, such as --input-type.
  const worker = new Worker(workerFile, { workerData: file, execArgv: [] });
  let waiting: { resolve(result: QueryResult<unknown>): void; reject(error: unknown): void } | undefined;
  let failure: unknown;
  let hasExited = false;
  const exited = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
    hasExited = true;
    failure ??= new Error("The store's thread has stopped.");
    waiting?.reject(failure);
  });
  worker.on('error', (error) => {
    failure = error;
  });
  worker.on('message', ({ result, message, code }) => {
    if (result) waiting?.resolve(result);
    else waiting?.reject(Object.assign(new Error(message), { code }));
  });
  return {
    run: (statement) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting = { resolve, reject };
        worker.postMessage(statement);
      }),
    close() {
      worker.postMessage(null);
      return exited;
    },
    hasExited: () => hasExited,
  };
}

/**
 * A thread that has died is replaced at the next statement, and `setUp` prepares its new connection. The rest of a
 * transaction that was under way fails until its rollback, since a new connection would commit it piece by piece.
 */
export function openInWorker(file: string, workerFile: URL, setUp?: (opened: SqliteFile) => Promise<void>): SqliteFile {
  let thread = startThread(file, workerFile);
  let isInTransaction = false;

  async function replaceThread(): Promise<void> {
    thread = startThread(file, workerFile);
    await setUp?.(thread).catch(async (error: unknown) => {
      await thread.close();
      throw error;
    });
  }

  return {
    async run(statement) {
      const { sql, begin } = statement;
      const mayReplace = !isInTransaction && thread.hasExited();
      if (sql === 'ROLLBACK') {
        isInTransaction = false;
        // SQLite has rolled back already, as the thread's connection closed.
        if (thread.hasExited()) return { rows: [] };
      }
      isInTransaction ||= begin !== undefined || sql === 'BEGIN';
      if (mayReplace) await replaceThread();
      const result = await thread.run(statement);
      if (sql === 'COMMIT') isInTransaction = false;
      return result;
    },
    close: () => thread.close(),
  };
}

/** Hands the one connection to each caller in turn. */
class FileDriver implements Driver, DatabaseConnection {
  readonly #file: SqliteFile;
  #lastTurn: Promise<void> = Promise.resolve();
  #release = (): void => {};
  #begin: string | undefined;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((acquired) => {
      const takeTurn = (release: () => void): void => {
        this.#release = release;
        acquired(this);
      };
      this.#lastTurn = this.#lastTurn.then(() => new Promise(takeTurn));
    });
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    this.#begin = accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE';
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery({ sql: 'COMMIT', parameters: [] });
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery({ sql: 'ROLLBACK', parameters: [] });
  }

  executeQuery<Row>({ sql, parameters }: Pick<CompiledQuery, 'sql' | 'parameters'>): Promise<QueryResult<Row>> {
    const begin = this.#begin;
    this.#begin = undefined;
    return this.#file.run({ sql, parameters, begin });
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  async destroy(): Promise<void> {
    await this.#lastTurn;
    await this.#file.close();
  }
}

export function dialectFor(file: SqliteFile): Dialect {
  return {
    createDriver: () => new FileDriver(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
