import { sql, type Kysely } from 'kysely';
import { allowLongWaits, type Tables, type Trx } from '../../platform/database';
import { runMigrations, type Migrations } from '../../platform/migrations';
import { StartupError } from '../../platform/startup-error';
import { listForeignKeys, listTables, type Table } from './catalogue';
import { BATCH_CHARACTERS, End, Heading, type Copied } from './format';
import { damaged, parseLine, type OpenedBackup } from './read-backup';

/** A table as the migrations make it, and where in the file's rows each column is. */
interface Target {
  name: string;
  columns: (Table['columns'][number] & { index: number })[];
}

interface Observer {
  onProgress: (copied: Copied) => void;
  onWarning: (warning: string) => void;
}

/** Names and types reach SQL from the catalogue, never from the file. A backup can hold what someone else put in its database. */
function targetFor(heading: Heading, tables: Table[], { onWarning }: Observer): Target {
  const table = tables.find(({ name }) => name === heading.table);
  if (!table) onWarning(`Skipped the table "${heading.table}": it is not Tradecraft's.`);
  const columns = heading.columns.flatMap((name, index) => {
    const column = table?.columns.find((known) => known.name === name);
    if (table && !column)
      onWarning(`Skipped the column "${name}" of the table "${table.name}": it is not Tradecraft's.`);
    return column ? { ...column, index } : [];
  });
  return { name: heading.table, columns };
}

/** The embedded database has no COPY, so a batch goes in as one JSON value. */
async function insert(trx: Trx, { name, columns }: Target, lines: string[]): Promise<void> {
  const values = columns.map(({ type, index }) => sql`(value ->> ${sql.lit(index)})::${sql.raw(type)}`);
  await sql`
    insert into ${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column.name)))}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${`[${lines.join()}]`}::jsonb)`.execute(trx);
}

/** A migration may have left a first row, such as the log's counter. */
async function clear(trx: Trx, { name }: Table): Promise<void> {
  const { rows } = await sql`select from ${sql.id(name)} limit 1`.execute(trx);
  if (rows.length > 0) await sql`delete from ${sql.id(name)}`.execute(trx);
}

async function load(trx: Trx, lines: AsyncIterable<string>, observer: Observer) {
  const tables = await listTables(trx);
  let table: Target | undefined;
  let end: End | undefined;
  let [batch, size, rows] = [[] as string[], 0, 0];
  async function flush() {
    if (!table || batch.length === 0) return;
    if (table.columns.length > 0) await insert(trx, table, batch);
    [batch, size, rows] = [[], 0, rows + batch.length];
    observer.onProgress({ table: table.name, rows });
  }

  for await (const line of lines) {
    if (end) throw damaged();
    if (table && line.startsWith('[')) {
      batch.push(line);
      if ((size += line.length) >= BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    const heading = parseLine(line, Heading);
    if (heading) {
      table = targetFor(heading, tables, observer);
      if (table.columns.length > 0) await clear(trx, table);
    } else if (!(end = parseLine(line, End))) throw damaged();
  }
  if (end?.rows !== rows) throw damaged();
  for (const { name, value } of end.sequences)
    await sql`select setval(to_regclass(quote_ident(${name})), ${value})`.execute(trx);
  return rows;
}

/**
 * Makes the tables as they were when the backup was taken, fills them, and then migrates to this version.
 * It is all one transaction, so a failure leaves the database empty. Resolves to the number of rows.
 */
export function restoreBackup(
  db: Kysely<Tables>,
  { header, lines }: OpenedBackup,
  migrations: Migrations,
  observer: Observer,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await allowLongWaits(trx);
    if ((await listTables(trx)).length > 0) {
      throw new StartupError(
        'This database is not empty. Set DATA_DIR to a new folder, or DATABASE_URL to a new database.',
      );
    }
    await runMigrations(trx, migrations, header.migrations);

    // They are checked when they are put back. No order of tables would suit one that refers to itself.
    const foreignKeys = await listForeignKeys(trx);
    for (const { table, name } of foreignKeys)
      await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(trx);
    const rows = await load(trx, lines, observer);
    for (const { table, name, definition } of foreignKeys)
      await sql`alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
        trx,
      );

    const newer = Object.keys(migrations).filter((name) => !header.migrations.includes(name));
    await runMigrations(trx, migrations, newer.sort());
    for (const { name } of await listTables(trx)) await sql`analyze ${sql.id(name)}`.execute(trx);
    return rows;
  });
}
