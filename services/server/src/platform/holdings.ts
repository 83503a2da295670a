import { sql, type RawBuilder } from 'kysely';
import type { Database } from './database';
import type { Signals } from './signals';

export interface Subject {
  id: string;
  /** What games and tables will call them. */
  standIn: string;
}

/** Rows that say something about a person. The log has none: its events hold only ids. */
export interface Holding {
  table: string;
  /** Picks the person's rows. */
  where: (id: string) => RawBuilder<unknown>;
  /** Its part of their download, by name and columns. Never a secret, and never another person's words. */
  shown?: [kind: string, columns: string];
  /** Puts a stored row into words for the download. */
  present?: (row: Record<string, unknown>) => Record<string, unknown>;
  /** The rows go, or stay with these columns changed. With neither, they hold only ids and stay. */
  erase?: 'delete' | ((subject: Subject) => RawBuilder<unknown>);
  /** Runs after the commit, for whatever caches these rows. */
  afterErasure?: (id: string, db: Database, signals: Signals) => Promise<void> | void;
}

/** What every feature has registered, lowest floor first. */
export class Holdings {
  constructor(readonly all: readonly Holding[]) {}
}

export const by = (column: string) => (id: string) => sql`${sql.id(column)} = ${id}`;
export const blankText = () => sql`text = '[erased]'`;
export const noNote = () => sql`note = null`;
