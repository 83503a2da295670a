import { createEventStoreTables } from '@tradecraft/event-store';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Database } from './database';
import { causeOf, StartupError } from './startup-error';

/** Run in the order of their names. A released one is never edited: add another. */
export type Migrations = Record<string, Migration>;

export const statements = (...list: string[]): Migration => ({
  async up(db: Kysely<unknown>) {
    for (const statement of list) await sql.raw(statement).execute(db);
  },
});

const platformMigrations: Migrations = {
  '001-event-store': { up: createEventStoreTables },
  '002-uptime': statements(
    'create table uptime (only_row boolean primary key check (only_row), last_seen bigint not null)',
    'create table outages (began bigint primary key, ended bigint not null)',
  ),
};

/** Kysely's migrator holds a lock and one transaction, so nodes that start together migrate once. */
export async function migrate(db: Database, ofFeatures: Migrations): Promise<void> {
  const migrations = { ...platformMigrations, ...ofFeatures };
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (!error) return;

  const { rows } = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch(() => ({ rows: [] }));
  if (rows.some(({ name }) => !(name in migrations))) {
    throw new StartupError('This data was written by a newer Tradecraft. Upgrade before you open it.');
  }
  throw new StartupError(`The database could not be migrated: ${causeOf(error)}`);
}
