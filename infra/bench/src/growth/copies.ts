import pg from 'pg';

/** What a season refers to outside the log, with parents before their children. */
const TABLES = ['people', 'leagues', 'teams', 'team_members', 'tournaments'];

const UUID = '[0-9a-f]{8}((-[0-9a-f]{4}){3}-[0-9a-f]{12})';
/** A time in milliseconds has 13 digits, and its fifth counts spans of about a day. */
const TIME = '(?<=:)\\d{5}(\\d{8})(?=[,}])';

const marked = (text: string) =>
  `regexp_replace(regexp_replace(${text}, '${UUID}', '@ID\\1', 'g'), '${TIME}', '@DAY\\1', 'g')`;
const filled = (text: string) => `replace(replace(${text}, '@ID', $1), '@DAY', $2)`;

/**
 * Replaces the one season in a database with copies of it, a day apart and each with its own ids. Playing them all
 * would take hours. Only the log is copied: the read models are left for a rebuild. Gives the number of events.
 */
export async function copySeason(url: string, copies: number): Promise<number> {
  const db = new pg.Client(url);
  await db.connect();
  try {
    for (const table of TABLES) {
      await db.query(`create temp table one_${table} as select ${marked('t::text')} as row from ${table} t`);
    }
    const { rowCount } = await db.query(`
      create temp table one_log as select position, version, schema_version, ${marked('stream')} as stream, type,
        ${marked('actor')} as actor, command_id, ${marked('data::text')} as data, recorded_at
      from events order by position`);
    const length = rowCount ?? 0;
    await db.query(`
      set synchronous_commit = off; set session_replication_role = replica; truncate events, ${TABLES.join()} cascade`);

    for (let copy = 0; copy < copies; copy++) {
      if (copy % 50 === 0) console.error(`Copying season ${copy + 1} of ${copies}`);
      const values = [idPrefixOf(copy), String(Math.floor(Date.now() / 1e8) - copies + copy - 1)];
      for (const table of TABLES) {
        const rows = `select ${filled('row')}::${table} as copied from one_${table} offset 0`;
        await db.query(`insert into ${table} select (copied).* from (${rows}) as copies`, values);
      }
      await db.query(
        `insert into events (position, version, schema_version, stream, type, actor, command_id, data, recorded_at)
        select position + ${copy * length}, version, schema_version, ${filled('stream')}, type, ${filled('actor')},
          command_id, ${filled('data')}::json, recorded_at - interval '${(copies - copy + 1) * 1e5} seconds'
        from one_log`,
        values,
      );
    }
    const events = copies * length;
    await db.query(
      `update event_counter set position = ${events}; update checkpoints set position = ${events}, moves = moves + 1`,
    );
    await db.query('vacuum analyze');
    return events;
  } finally {
    await db.end();
  }
}

/** Scattered, as real ids are, so that the indexes get no help from order. */
const idPrefixOf = (copy: number) => (Math.imul(copy + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
