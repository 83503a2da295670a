import { sql, type Kysely } from 'kysely';
import type { Tables } from '../../platform/database';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const OWN_SCHEMA = sql`current_schema()::regnamespace`;

/** Every table that the migrations have made. BullMQ keeps its own in another schema, and they hold only wake-ups. */
export async function listTables(db: Kysely<Tables>): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = ${OWN_SCHEMA} and relkind = 'r' and relname not like 'kysely_migration%'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(db);
  return rows;
}

export async function listSequences(db: Kysely<Tables>) {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null`.execute(db);
  return rows;
}

export async function listForeignKeys(db: Kysely<Tables>) {
  const { rows } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and connamespace = ${OWN_SCHEMA}`.execute(db);
  return rows;
}
