/** What the parent gives the database process, as its one argument. */
export interface ChildSettings {
  dataDir: string;
  idleTransactionMs: number;
}

/** The one message that the database process sends back. */
export type ChildReport =
  { type: 'ready'; host: string } | { type: 'in-use' } | { type: 'failed'; reason: string };
