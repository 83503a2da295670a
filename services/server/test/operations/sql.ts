import { eventually } from '@tradecraft/testing';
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
  'held_events',
  'tasks',
  'kysely_migration',
  'kysely_migration_lock',
];

/** Every other table, with its rows as sorted text. */
export async function contentsOf(url: string): Promise<Record<string, string[]>> {
  const tables = await query<{ name: string }>(
    url,
    `select tablename as name from pg_tables where schemaname = 'public' and tablename <> all($1) order by 1`,
    [BOOKKEEPING],
  );
  if (tables.length === 0) return {};
  const columns = tables.map(({ name }) => `array(select t::text from "${name}" t order by 1) as "${name}"`);
  const [contents = {}] = await query<Record<string, string[]>>(url, `select ${columns.join()}`);
  // Whoever leaves a game waiting is told so some seconds later.
  const notifications = contents.notifications?.filter((row) => !row.includes('your-turn'));
  return notifications ? { ...contents, notifications } : contents;
}

/** Throws until every projection and reactor has reached the end of the log, and has nothing left to settle. */
export async function expectCaughtUp(url: string): Promise<void> {
  const lagging = `
    select name from checkpoints where position < (select position from event_counter)
    union all select name from checkpoints where name like 'rebuild:%'
    union all select reactor from held_events
    union all select 'ratings' from rating_scopes where behind
    union all select 'ratings' from rated_games where due_at is not null
    union all select 'scores' from scores where due_at is not null`;
  expect(await query(url, lagging)).toEqual([]);
}

export const READ_MODELS = `
  boards spymaster_views board_people bot_games cases archive next_games
  rated_games rating_scopes rating_history ratings scores tournament_outlines fixtures standings`
  .trim()
  .split(/\s+/);

/** Checks that `rebuild` writes every row of every read model again, and that all come out as they were. */
export async function expectRebuildToChangeNothing(url: string, rebuild: () => unknown): Promise<void> {
  const mark = 'select position::int as head, pg_current_xact_id()::text as began from event_counter';
  const { head, began, before } = await eventually(async () => {
    const [{ head = 0, began = '' } = {}] = await query<{ head: number; began: string }>(url, mark);
    await expectCaughtUp(url);
    const before = await contentsOf(url);
    expect(before.events).toHaveLength(head);
    return { head, began, before };
  });

  await rebuild();
  await eventually(() => expectCaughtUp(url));
  const after = await contentsOf(url);
  for (const table of READ_MODELS) {
    const rewritten = `select bool_and(xmin::text::bigint > $1) as "${table}" from ${table}`;
    expect(await query(url, rewritten, [began])).toEqual([{ [table]: true }]);
  }

  // A running game can gain an event at any moment: a busy machine counts as an outage, which is credited to its clock.
  const since = `select split_part(stream, ':', 2) as id from events where position > $1`;
  const changed = [
    'rebuild-started',
    ...(await query<{ id: string }>(url, since, [head])).map(({ id }) => id),
  ];
  const settled = (tables: typeof before) =>
    Object.entries(tables).map(([table, rows]) => [
      table,
      rows.filter((row) => !changed.some((text) => row.includes(text))),
    ]);
  expect(settled(after)).toEqual(settled(before));
}
