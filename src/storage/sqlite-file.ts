import sqlite3 from 'sqlite3';

/** Turns the driver's callbacks into a promise. */
function settled<Value>(
  start: (done: (error: Error | null, value?: Value) => void) => unknown,
): Promise<Value> {
  return new Promise((resolve, reject) =>
    start((error, value) => (error ? reject(error) : resolve(value as Value))),
  );
}

/** One connection. Each statement is prepared once, which halves the trips to the driver's thread. */
export class SqliteFile {
  readonly #statements = new Map<string, sqlite3.Statement>();

  private constructor(private readonly database: sqlite3.Database) {}

  static async open(path: string, busyTimeout: number): Promise<SqliteFile> {
    const database = await settled<sqlite3.Database>((done) => {
      const opening = new sqlite3.Database(path, (error) => done(error, opening));
    });
    database.configure('busyTimeout', busyTimeout);
    return new SqliteFile(database);
  }

  async query(sql: string, ...parameters: unknown[]): Promise<unknown[]> {
    const statement = this.#statements.get(sql) ?? (await this.#prepare(sql));
    return settled((done) => statement.all(parameters.flat(), done));
  }

  async close(): Promise<void> {
    await Promise.all(
      [...this.#statements.values()].map((statement) => settled((done) => statement.finalize(done))),
    );
    await settled((done) => this.database.close(done));
  }

  async #prepare(sql: string): Promise<sqlite3.Statement> {
    const statement = await settled<sqlite3.Statement>((done) => {
      const preparing = this.database.prepare(sql, (error) => done(error, preparing));
    });
    // Two callers may have prepared it at once.
    const first = this.#statements.get(sql) ?? statement;
    if (first !== statement) statement.finalize();
    this.#statements.set(sql, first);
    return first;
  }
}
