// A restore makes its tables by running the migrations, so a backup may hold only what they make.
import { sql, type Kysely } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { Tables } from '../../platform/database';
import { runMigrations, type Migrations } from '../../platform/migrations';
import { causeOf, StartupError } from '../../platform/startup-error';
import { listOtherRelations, listTables, type Table } from './catalogue';

export interface Selection {
  /** With the types that the migrations give their columns. */
  tables: Table[];
  warnings: string[];
}

/** Runs them in a schema of their own, and rolls that back. */
async function tablesMadeBy(db: Kysely<Tables>, migrations: Migrations, names: string[]): Promise<Table[]> {
  const unknown = names.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) throw new Error(`the migration ${unknown} is from a newer Tradecraft`);
  const schema = `rehearsal:${randomUUID()}`;
  const trx = await db.startTransaction().execute();
  try {
    await sql`create schema ${sql.id(schema)}`.execute(trx);
    await sql`set local search_path to ${sql.id(schema)}`.execute(trx);
    await runMigrations(trx, migrations, names);
    return await listTables(trx);
  } finally {
    await trx.rollback().execute();
  }
}

const named = <T extends { name: string }>(list: T[], wanted: string) =>
  list.find(({ name }) => name === wanted);

function compare(found: Table[], made: Table[]): Selection {
  const warnings: string[] = [];
  const tables = made.map(({ name, columns }) => {
    const table = named(found, name);
    const lost = columns.find((column) => !table || !named(table.columns, column.name));
    if (!table || lost)
      throw new StartupError(
        `The ${table ? `column "${lost?.name}" of the ` : ''}table "${name}" is missing, so a backup could not be restored. Put it back first.`,
      );
    for (const column of table.columns.filter((other) => !named(columns, other.name)))
      warnings.push(`Skipped the column "${column.name}" of the table "${name}": it is not Tradecraft's.`);
    return { name, columns };
  });
  for (const { name } of found.filter((other) => !named(made, other.name)))
    warnings.push(`Skipped the table "${name}": it is not Tradecraft's.`);
  return { tables, warnings };
}

/** A database that is read-only or full needs its backup most, so there it takes all it can read, and the restore chooses. */
export async function selectTables(
  db: Kysely<Tables>,
  migrations: Migrations,
  names: string[],
): Promise<Selection> {
  const found = await listTables(db);
  const selection = await tablesMadeBy(db, migrations, names).then(
    (made) => compare(found, made),
    (error: unknown) => ({
      tables: found.filter(({ isReadable }) => isReadable),
      warnings: [
        `Could not tell Tradecraft's tables from others (${causeOf(error)}), so all are copied. A restore skips the others.`,
        ...found.flatMap(({ name, isReadable }) =>
          isReadable ? [] : `Skipped the table "${name}": this role may not read it.`,
        ),
      ],
    }),
  );
  for (const { name, kind } of await listOtherRelations(db))
    selection.warnings.push(`Skipped the ${kind} "${name}": it is not Tradecraft's.`);
  return selection;
}
