import { sql, type Kysely } from 'kysely';
import type { Tables } from '../../platform/database';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const OWN_SCHEMA = sql`quote_ident(current_schema())::regnamespace`;

/** BullMQ keeps its tables in another schema, and they hold only wake-ups. */
export async function listTables(db: Kysely<Tables>): Promise<(Table & { isReadable: boolean })[]> {
  const { rows } = await sql<Table & { isReadable: boolean }>`
    select relname as name, has_table_privilege(pg_class.oid, 'select') as "isReadable",
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = ${OWN_SCHEMA} and relkind = 'r' and relname not like 'kysely_migration%'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by pg_class.oid, relname order by relname`.execute(db);
  return rows;
}

/** No migration makes one of these. */
export async function listOtherRelations(db: Kysely<Tables>) {
  const { rows } = await sql<{ name: string; kind: string }>`
    select relname as name, case when relkind in ('v', 'm') then 'view' else 'table' end as kind from pg_class
    where relnamespace = ${OWN_SCHEMA} and relkind in ('v', 'm', 'p', 'f') order by relname`.execute(db);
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
