// A backup is gzipped lines of JSON: a header, then for each table a heading and its rows, then the end.
// A row is an array of its values in Postgres's own text form, which every type has and every version reads.
import { z } from 'zod';

export const FORMAT = 'tradecraft-backup';
export const FORMAT_VERSION = 1;

export const Header = z.object({
  format: z.literal(FORMAT),
  formatVersion: z.number(),
  version: z.string(),
  createdAt: z.iso.datetime(),
  /** In the order in which they ran. */
  migrations: z.array(z.string()),
});
export type Header = z.infer<typeof Header>;

export const Heading = z.object({ table: z.string(), columns: z.array(z.string()).min(1) });
export type Heading = z.infer<typeof Heading>;

export const End = z.object({
  rows: z.number(),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type End = z.infer<typeof End>;

export interface Copied {
  table: string;
  /** In all tables so far. */
  rows: number;
}

/** Rows travel in batches of about this size, so memory doesn't grow with the data. */
export const BATCH_CHARACTERS = 1024 * 1024;

/** It doesn't end in .gz, since some browsers would unpack that as they download it. */
export const backupFileName = (): string =>
  `tradecraft-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.backup`;
