import { addVersionsAndHeldEvents, createEventStoreTables } from '@tradecraft/event-store';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Database, Tables, Trx } from './database';
import { log } from './log';
import { causeOf, StartupError } from './startup-error';

/** Run in the order of their names. A released one is never edited: add another. */
export type Migrations = Record<string, Migration>;

/** Every feature's, for injection. */
export class KnownMigrations {
  constructor(readonly all: Migrations) {}
}

export const statements = (...list: string[]): Migration => ({
  async up(db: Kysely<unknown>) {
    for (const statement of list) await sql.raw(statement).execute(db);
  },
});

export const platformMigrations: Migrations = {
  '001-event-store': { up: createEventStoreTables },
  '002-uptime': statements(
    'create table uptime (only_row boolean primary key check (only_row), last_seen bigint not null)',
    'create table outages (began bigint primary key, ended bigint not null)',
  ),
  '100-follower-versions': { up: addVersionsAndHeldEvents },
  '101-tasks': statements(
    `create table tasks (
      kind text not null, key text not null, data json not null default 'null', due_at bigint not null,
      revision uuid not null default gen_random_uuid(), attempts integer not null default 0, last_error text,
      lease uuid, leased_until bigint not null default 0, primary key (kind, key))`,
    'create index on tasks (greatest(due_at, leased_until))',
    'create index on tasks (due_at) where last_error is not null',
  ),
};

/** In the order in which they ran. */
export async function listMigrationsRun(db: Kysely<Tables>): Promise<string[]> {
  const query = sql<{ name: string }>`select name from kysely_migration order by timestamp, name`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** For a restore, whose transaction Kysely's migrator can't join. It keeps the same record as the migrator does. */
export async function runMigrations(trx: Trx, migrations: Migrations, names: string[]): Promise<void> {
  await sql`
    create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)
  `.execute(trx);
  for (const name of names) {
    await migrations[name]?.up(trx);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(trx);
  }
}

/** Kysely's migrator holds a lock and one transaction, so nodes that start together migrate once. */
export async function migrate(db: Database, migrations: Migrations): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error, results = [] } = await new Migrator({
    db,
    provider,
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (!error) {
    // A new database runs them all, which is no upgrade.
    if (results.length > 0 && results.length < Object.keys(migrations).length)
      log.info({ migrations: results.length }, 'Upgraded the database');
    return;
  }

  const run = await listMigrationsRun(db).catch(() => []);
  if (run.some((name) => !(name in migrations))) {
    throw new StartupError('This data was written by a newer Tradecraft. Upgrade before you open it.');
  }
  throw new StartupError(`The database could not be migrated: ${causeOf(error)}`);
}
