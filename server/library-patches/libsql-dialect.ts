import { SqliteDialect, SqliteDriver, type Driver } from "kysely";
import type Database from "libsql";

/**
 * Kysely begins and commits with prepared statements. In libsql, a prepared statement that meets a lock stays open, and
 * blocks every later commit, so this goes through `exec`. It waits for no lock, which would hold up the reads behind it.
 */
class LibsqlDriver extends SqliteDriver {
  constructor(private readonly database: Database.Database) {
    super({ database });
  }

  override beginTransaction = () => this.exec("begin immediate");
  override commitTransaction = () => this.exec("commit");
  /** A full disk ends the transaction by itself. */
  override rollbackTransaction = () => this.exec(this.database.inTransaction ? "rollback" : "");

  private exec(statement: string): Promise<void> {
    return Promise.resolve().then(() => void this.database.exec(statement));
  }
}

export class LibsqlDialect extends SqliteDialect {
  constructor(private readonly database: Database.Database) {
    super({ database });
  }

  override createDriver(): Driver {
    return new LibsqlDriver(this.database);
  }
}
