import type { PGlite } from '@electric-sql/pglite';
import { eachMessage, message, quoteLiteral, readError, readRow, text } from './wire';

export type Settings = ReadonlyMap<string, string>;

/** PGlite's one Postgres session. Every call runs to its end before it returns. */
export class Backend {
  readonly version: string;
  private applied = '';

  constructor(private readonly database: PGlite) {
    this.version = this.query('show server_version')[0]?.[0] ?? '';
  }

  exchange(request: Buffer): Buffer {
    const chunks: Buffer[] = [];
    // Without `syncToFs` the work is done synchronously. A rejection means a broken backend, and ends the process.
    void this.database.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    return Buffer.concat(chunks);
  }

  query(sql: string): string[][] {
    const response = this.exchange(message('Q', text(sql)));
    const rows: string[][] = [];
    eachMessage(response, (type, start, end) => {
      if (type === 'D') rows.push(readRow(response.subarray(start, end)));
      if (type === 'E') throw new Error(readError(response.subarray(start, end)));
    });
    return rows;
  }

  holdsAdvisoryLocks(): boolean {
    return this.query("select 1 from pg_catalog.pg_locks where locktype = 'advisory'").length > 0;
  }

  /** Makes these the session's only settings. It costs nothing when they already are. */
  applySettings(settings: Settings): void {
    const wanted = statementFor(settings);
    if (wanted !== this.applied) this.query(wanted);
    this.applied = wanted;
  }

  /** The settings as a client's own SET has left them. */
  readSettings(): Settings {
    const rows = this.query(`
      select name, pg_catalog.current_setting(name) from pg_catalog.pg_settings
      where source = 'session' and name not like 'transaction\\_%'`);
    this.applied = '';
    return new Map(rows.map(([name = '', value = '']) => [name, value]));
  }
}

function statementFor(settings: Settings): string {
  let statement = 'reset all';
  for (const [name, value] of settings) {
    statement += `; select pg_catalog.set_config(${quoteLiteral(name)}, ${quoteLiteral(value)}, false)`;
  }
  return statement;
}
