import { sql, type RawBuilder } from 'kysely';
import type { Database, Trx } from './database';
import type { Signals } from './signals';

export interface Subject {
  id: string;
  /** What games and tables will call them. */
  standIn: string;
}

/** The ids of a person who becomes part of another, and of that other. */
export interface Merger {
  from: string;
  into: string;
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
  /** Throws a refusal if something can't be left without them. */
  beforeErasure?: (trx: Trx, id: string) => Promise<void>;
  /** When they become part of another person, these statements move the rows. A read model stays, and follows the log. */
  merge: 'stay' | 'delete' | ((merger: Merger, table: string) => RawBuilder<unknown>[]);
  /** Runs after an erasure or a merger has committed, for whatever caches these rows. */
  afterChange?: (id: string, db: Database, signals: Signals) => Promise<void> | void;
}

/** What every feature has registered, lowest floor first. */
export class Holdings {
  constructor(readonly all: readonly Holding[]) {}
}

export const by = (column: string) => (id: string) => sql`${sql.id(column)} = ${id}`;

/** Hands the rows over, except those of which the other person has one with the same values in `unless`. */
export const moves =
  (column: string, { unless }: { unless?: string[] } = {}) =>
  ({ from, into }: Merger, table: string): RawBuilder<unknown>[] => {
    const [rows, owner] = [sql.id(table), sql.id(column)];
    const update = sql`update ${rows} set ${owner} = ${into} where ${owner} = ${from}`;
    if (!unless) return [update];
    const valuesOf = (row: string) => sql`row(${sql.join(unless.map((name) => sql.id(row, name)))})`;
    const repeats = sql`
      delete from ${rows} as added using ${rows} as own
      where added.${owner} = ${from} and own.${owner} = ${into} and ${valuesOf('added')} is not distinct from ${valuesOf('own')}`;
    return [repeats, update];
  };

export const blankText = () => sql`text = '[erased]'`;
export const noNote = () => sql`note = null`;
