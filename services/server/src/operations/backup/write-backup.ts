import { sql, type Kysely, type RawBuilder } from 'kysely';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { allowLongWaits, type Tables } from '../../platform/database';
import { listMigrationsRun, type Migrations } from '../../platform/migrations';
import { causeOf, StartupError } from '../../platform/startup-error';
import { VERSION } from '../../platform/version';
import { listSequences, listTables, type Table } from './catalogue';
import {
  BATCH_CHARACTERS,
  FORMAT,
  FORMAT_VERSION,
  type Copied,
  type End,
  type Header,
  type Heading,
} from './format';
import { selectTables } from './selection';

const EVENTS_AT_ONCE = 2000;
const MOST_ROWS_AT_ONCE = 2000;

/** Either one line about the backup, or rows that Postgres has written as JSON. */
type Part = Header | Heading | Omit<End, 'rows'> | { line: string }[];

const headingOf = ({ name, columns }: Table): Heading => ({
  table: name,
  columns: columns.map((c) => c.name),
});

/** `to_json` writes times as ISO 8601, whatever the server's DateStyle. The cast is for a column whose type someone has changed. */
function selectLines({ name, columns }: Table): RawBuilder<{ line: string }> {
  const values = columns.map((column) => {
    const value = sql`${sql.id(column.name)}::${sql.raw(column.type)}`;
    return /^(date|timestamp.* zone)$/.test(column.type)
      ? sql`to_json(${value}) #>> '{}'`
      : sql`${value}::text`;
  });
  return sql`select array_to_json(array[${sql.join(values)}])::text as line from only ${sql.id(name)}`;
}

async function headOf(db: Kysely<Tables>): Promise<number> {
  return Number((await db.selectFrom('event_counter').select('position').executeTakeFirstOrThrow()).position);
}

async function* eventsOf(db: Kysely<Tables>, events: Table, after: number, through: number) {
  for (let from = after; from < through; from += EVENTS_AT_ONCE) {
    const to = Math.min(through, from + EVENTS_AT_ONCE);
    const query = sql<{ line: string }>`
      ${selectLines(events)} where position > ${from} and position <= ${to} order by position`;
    yield (await query.execute(db)).rows;
  }
}

async function* rowsOf(trx: Kysely<Tables>, table: Table) {
  await sql`declare backup no scroll cursor for ${selectLines(table)}`.execute(trx);
  // A row may be a picture, so batches start small and are sized by what came before.
  for (let count = 8; ;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(count)} from backup`.execute(trx);
    if (rows.length === 0) break;
    yield rows;
    const size = rows.reduce((sum, { line }) => sum + line.length, 0);
    count = Math.min(MOST_ROWS_AT_ONCE, count * 2, Math.ceil((rows.length * BATCH_CHARACTERS) / size));
  }
  await sql`close backup`.execute(trx);
}

/** Resolves to warnings about what it has left out. */
async function copyAll(
  db: Kysely<Tables>,
  known: Migrations,
  write: (part: Part) => Promise<void>,
): Promise<string[]> {
  if (!(await listTables(db)).some(({ name }) => name === 'event_counter'))
    throw new StartupError('This database holds no Tradecraft data.');
  const migrations = await listMigrationsRun(db);
  const { tables, warnings } = await selectTables(db, known, migrations);
  const events = tables.find(({ name }) => name === 'events');
  if (!events) throw new StartupError('This role may not read the table "events".');
  const createdAt = new Date().toISOString();
  await write({ format: FORMAT, formatVersion: FORMAT_VERSION, version: VERSION, createdAt, migrations });

  // The log never changes, so most of it is copied before the snapshot, which holds up everyone on the embedded database.
  const copied = await headOf(db);
  await write(headingOf(events));
  for await (const rows of eventsOf(db, events, 0, copied)) await write(rows);

  const snapshot = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  await snapshot.execute(async (trx) => {
    await allowLongWaits(trx);
    if ((await listMigrationsRun(trx)).length !== migrations.length)
      throw new StartupError('The database was upgraded during the backup. Take it again.');
    for await (const rows of eventsOf(trx, events, copied, await headOf(trx))) await write(rows);
    for (const table of tables.filter((other) => other !== events)) {
      await write(headingOf(table));
      for await (const rows of rowsOf(trx, table)) await write(rows);
    }
    await write({ sequences: await listSequences(trx) });
  });
  return warnings;
}

interface Backup {
  file: string;
  rows: number;
  warnings: string[];
}

interface BackupOptions {
  migrations: Migrations;
  folder: string;
  onProgress?: (copied: Copied) => void;
}

/**
 * Takes a consistent copy of everything into a scratch file under `folder`, which is removed after `use`.
 * So a slow reader never holds the snapshot open, and nobody is handed half a backup.
 */
export async function withBackup<T>(
  db: Kysely<Tables>,
  { migrations, folder, onProgress }: BackupOptions,
  use: (backup: Backup) => Promise<T>,
): Promise<T> {
  const copied: Copied = { table: '', rows: 0 };
  function textOf(part: Part): string {
    if (!Array.isArray(part)) {
      if ('table' in part) copied.table = part.table;
      return `${JSON.stringify('sequences' in part ? { ...part, rows: copied.rows } : part)}\n`;
    }
    copied.rows += part.length;
    onProgress?.(copied);
    return part.map(({ line }) => `${line}\n`).join('');
  }

  const scratch = await mkdtemp(join(folder, '.tradecraft-backup-'));
  try {
    const file = join(scratch, 'backup');
    const gzip = createGzip({ level: 3 });
    const saved = pipeline(gzip, createWriteStream(file, { mode: 0o600, flush: true }));
    const write = async (part: Part) => {
      if (gzip.errored) throw gzip.errored;
      if (!gzip.write(textOf(part))) await once(gzip, 'drain');
    };
    const copying = copyAll(db, migrations, write).finally(() => gzip.end());
    const [warnings] = await Promise.all([copying, saved]).catch((error: unknown) => {
      if (error instanceof StartupError) throw error;
      const place = copied.table && ` at the table "${copied.table}"`;
      throw new StartupError(`The backup failed${place}: ${causeOf(error)}. Nothing was saved.`, {
        cause: error,
      });
    });
    return await use({ file, rows: copied.rows, warnings });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
