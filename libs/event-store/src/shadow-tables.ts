import { sql, type Transaction } from 'kysely';

/** Empty copies of a projection's tables, under the same names in a schema of their own, so the same code fills either. */
export class ShadowTables<DB> {
  constructor(
    private readonly trx: Transaction<DB>,
    private readonly schema: string,
    private readonly tables: readonly string[],
  ) {}

  /** False after a restore, since a backup leaves them out, and after a migration that changed the real ones. */
  async areUsable(): Promise<boolean> {
    const columnsIn = (schema: unknown) => sql`
      select array_agg((relname, attname, atttypid, atttypmod, attnotnull)::text order by relname, attnum)
      from pg_attribute join pg_class on pg_class.oid = attrelid join pg_namespace on pg_namespace.oid = relnamespace
      where nspname = ${schema} and relname = any(${this.tables}) and attnum > 0 and not attisdropped`;
    const { rows } = await sql`
      select where (${columnsIn(this.schema)}) = (${columnsIn(sql`current_schema()`)})`.execute(this.trx);
    return rows.length > 0;
  }

  async create(): Promise<void> {
    await this.drop();
    await sql`create schema ${sql.id(this.schema)}`.execute(this.trx);
    for (const table of this.tables)
      await sql`create table ${sql.id(this.schema, table)} (like ${sql.id(table)} including all)`.execute(
        this.trx,
      );
  }

  async drop(): Promise<void> {
    await sql`drop schema if exists ${sql.id(this.schema)} cascade`.execute(this.trx);
  }

  /** While `work` runs, the tables' names mean the copies. It fails if it has written to any other table. */
  async inPlaceOfReal<T>(work: () => Promise<T>): Promise<T> {
    const { rows } = await sql<{ path: string }>`select current_setting('search_path') as path`.execute(
      this.trx,
    );
    const path = rows[0]?.path;
    await sql`select set_config('search_path', quote_ident(${this.schema}) || ',' || ${path}, true)`.execute(
      this.trx,
    );
    const result = await work();
    await sql`select set_config('search_path', ${path}, true)`.execute(this.trx);

    const strays = await sql<{ name: string }>`
      select relname as name from pg_locks join pg_class on pg_class.oid = relation
      where pid = pg_backend_pid() and mode = 'RowExclusiveLock' and relkind = 'r'
        and relnamespace = current_schema()::regnamespace and relname <> 'checkpoints'`.execute(this.trx);
    const [stray] = strays.rows;
    if (stray) throw new Error(`The projection writes to "${stray.name}", which is not among its tables.`);
    return result;
  }

  /** Copying, unlike renaming, takes no lock that a reader or a backup waits for, and keeps the tables' grants and other rows. */
  async copyToReal(): Promise<void> {
    for (const table of this.tables) {
      const { rows } = await sql<{ name: string }>`
        select attname as name from pg_attribute
        where attrelid = quote_ident(${table})::regclass and attnum > 0 and not attisdropped and attgenerated = ''
      `.execute(this.trx);
      const columns = sql.join(rows.map(({ name }) => sql.id(name)));
      await sql`
        insert into ${sql.id(table)} (${columns}) overriding system value
        select ${columns} from ${sql.id(this.schema, table)}`.execute(this.trx);
    }
  }
}
