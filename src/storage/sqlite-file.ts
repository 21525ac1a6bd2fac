import sqlite3 from 'sqlite3';

/** Turns the driver's callback into a promise. */
function completion(start: (done: (error: Error | null) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => start((error) => (error ? reject(error) : resolve())));
}

/** One connection. Each statement is prepared once, which halves the trips to the driver's thread. */
export class SqliteFile {
  readonly #statements = new Map<string, Promise<sqlite3.Statement>>();

  private constructor(private readonly database: sqlite3.Database) {}

  /** `busyTimeout` is how long a statement waits for another connection's lock. */
  static open(path: string, busyTimeout: number): Promise<SqliteFile> {
    return new Promise((resolve, reject) => {
      const database = new sqlite3.Database(path, (error) => {
        if (error) return reject(error);
        database.configure('busyTimeout', busyTimeout);
        resolve(new SqliteFile(database));
      });
    });
  }

  async query<Row>(sql: string, ...parameters: unknown[]): Promise<Row[]> {
    const statement = await (this.#statements.get(sql) ?? this.#prepare(sql));
    return new Promise((resolve, reject) =>
      statement.all<Row>(parameters, (error, rows) => (error ? reject(error) : resolve(rows))),
    );
  }

  async close(): Promise<void> {
    for (const prepared of await Promise.allSettled(this.#statements.values())) {
      if (prepared.status === 'fulfilled') await completion((done) => prepared.value.finalize(done));
    }
    await completion((done) => this.database.close(done));
  }

  #prepare(sql: string): Promise<sqlite3.Statement> {
    const preparing = new Promise<sqlite3.Statement>((resolve, reject) => {
      const statement = this.database.prepare(sql, (error) => {
        if (!error) return resolve(statement);
        this.#statements.delete(sql);
        reject(error);
      });
    });
    this.#statements.set(sql, preparing);
    return preparing;
  }
}
