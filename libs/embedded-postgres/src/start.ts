import { fork } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connectionStringFor } from './address';
import type { ChildReport, ChildSettings } from './messages';

export interface EmbeddedPostgres {
  connectionString: string;
  /** Closes the database cleanly and frees the folder. */
  stop(): Promise<void>;
  /** Resolves when the database process has ended, for whatever reason. */
  exited: Promise<void>;
}

export interface EmbeddedOptions {
  dataDir: string;
  /** How long a transaction may sit idle while other connections wait for it. */
  idleTransactionMs?: number;
}

export class DataFolderInUse extends Error {
  override name = 'DataFolderInUse';

  constructor(dataDir: string) {
    super(
      `The data folder ${dataDir} is in use by another Tradecraft. Stop that one, or set another DATA_DIR.`,
    );
  }
}

/** The build puts the child's bundle under this name beside the server's. */
const CHILD_ENTRY = fileURLToPath(new URL('./database-process.js', import.meta.url));

/** PGlite blocks its thread while it works, so it gets a process of its own. */
export async function startEmbeddedPostgres(options: EmbeddedOptions): Promise<EmbeddedPostgres> {
  const dataDir = resolve(options.dataDir);
  const settings: ChildSettings = { dataDir, idleTransactionMs: options.idleTransactionMs ?? 20_000 };
  const child = fork(CHILD_ENTRY, [JSON.stringify(settings)], {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = new Promise<void>((done) => child.once('exit', () => done()).once('error', () => done()));

  const report = await new Promise<ChildReport>((done) => {
    child.once('message', done);
    child.once('error', ({ message }) => done({ type: 'failed', reason: message }));
    child.once('close', (code, signal) =>
      done({ type: 'failed', reason: `it ended with ${signal ?? code}` }),
    );
  });
  const stop = () => {
    if (child.connected) child.disconnect();
    return exited;
  };
  if (report.type === 'ready') return { connectionString: connectionStringFor(report.host), stop, exited };

  await stop();
  if (report.type === 'in-use') throw new DataFolderInUse(dataDir);
  throw new Error(`The database in ${dataDir} could not start: ${report.reason}`);
}
