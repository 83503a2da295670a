import pg from 'pg';

/** Runs SQL on a connection of its own. */
export async function query<Row extends object>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** They change with time alone. */
const BOOKKEEPING = [
  'uptime',
  'outages',
  'checkpoints',
  'tournament_alarms',
  'kysely_migration',
  'kysely_migration_lock',
];

/** Every other table, with its rows as sorted text. */
export async function contentsOf(url: string): Promise<Record<string, string[]>> {
  const tables = await query<{ name: string }>(
    url,
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> all($1)`,
    [BOOKKEEPING],
  );
  if (tables.length === 0) return {};
  const columns = tables.map(({ name }) => `array(select t::text from "${name}" t order by 1) as "${name}"`);
  const [contents = {}] = await query<Record<string, string[]>>(url, `select ${columns.join()}`);
  return contents;
}

/** Throws until every projection and reactor has reached the end of the log. */
export async function expectCaughtUp(url: string): Promise<void> {
  const lagging = 'select * from checkpoints where position < (select position from event_counter)';
  expect(await query(url, lagging)).toEqual([]);
}
