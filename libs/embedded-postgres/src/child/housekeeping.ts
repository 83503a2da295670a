import type { Backend } from './backend';

/** Autovacuum's default thresholds. */
const UNTIDY_TABLES = `
  select relid::regclass from pg_stat_all_tables
  where schemaname <> 'pg_toast'
    and (n_dead_tup > 50 + n_live_tup * 0.2 or n_mod_since_analyze > 50 + n_live_tup * 0.1)`;

/** Less than this is recovered in a moment, and tidying after it would write more than it did. */
const WORTH_TIDYING = `
  select 1 from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > pg_size_bytes('4 MB')`;

/**
 * PGlite has no autovacuum and no checkpointer. Without this, the job queue's tables and the write-ahead log
 * would grow without end, and so would the recovery after a hard kill.
 */
export function keepHouse(backend: Backend): void {
  try {
    backend.applySettings(new Map());
    if (backend.query(WORTH_TIDYING).length === 0) return;
    backend.query('select pg_stat_force_next_flush()');
    for (const [table] of backend.query(UNTIDY_TABLES)) backend.query(`vacuum (analyze) ${table}`);
    backend.query('checkpoint');
  } catch (error) {
    console.error(`The database could not tidy itself: ${String(error)}`);
  }
}
