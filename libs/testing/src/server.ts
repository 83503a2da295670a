import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from './client';
import { eventually } from './eventually';
import { freePort } from './free-port';
import { storageEnv } from './services';

export const PROGRAM = fileURLToPath(new URL('../../../dist/server/main.js', import.meta.url));

type Environment = Record<string, string>;

/** A developer's own settings must not point a test at their real data. */
const BLANK: Environment = {
  DATABASE_URL: '',
  REDIS_URL: '',
  PUBLIC_URL: '',
  HOST: '',
  SMTP_URL: '',
  DISCORD_CLIENT_ID: '',
  DISCORD_CLIENT_SECRET: '',
  OIDC_ISSUER: '',
  OIDC_CLIENT_ID: '',
};

/** Runs the built command line to its end. */
export function runCli(
  args: string[],
  { env = {}, input }: { env?: Environment; input?: string | Buffer } = {},
) {
  const options = {
    env: { ...process.env, ...BLANK, ...env },
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  return { status, stdout, stderr };
}

/** The built server, in a process of its own. */
export class TestServer {
  /** All that it has printed, on both streams. */
  output = '';
  readonly url: string;
  readonly visitor: Client;
  private child?: ChildProcess;
  private firstAdmin?: Promise<Client>;

  constructor(
    readonly env: Environment,
    private readonly args: string[],
    private readonly program = PROGRAM,
  ) {
    this.url = `http://127.0.0.1:${env.PORT}`;
    this.visitor = new Client(this.url);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<this> {
    const printedBefore = this.output.length;
    const env = { ...process.env, ...BLANK, ...this.env };
    const child = (this.child = spawn(process.execPath, [this.program, ...this.args], {
      env,
      detached: true,
    }));
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text: Buffer) => (this.output += text.toString()));

    const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
    const isSettled = () => hasEnded() || this.output.includes(' is ready', printedBefore);
    await eventually(() => (isSettled() ? undefined : Promise.reject(new Error(this.output))), {
      timeout: 110_000,
    });
    if (hasEnded()) throw new Error(`The server did not start: ${this.output}`);
    return this;
  }

  /** Ends it and its embedded database at once, with no chance to clean up. */
  kill(): Promise<number | null> {
    return this.end((pid) => process.kill(-pid, 'SIGKILL'));
  }

  /** Asks it to shut down, and gives its exit code. */
  shutDown(): Promise<number | null> {
    return this.end((pid) => process.kill(pid, 'SIGTERM'));
  }

  /** For `afterAll`: ends it and removes its folder. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.env.DATA_DIR as string, { recursive: true, force: true, maxRetries: 5 });
  }

  guest(name: string): Promise<Client> {
    return this.visitor.enter('/guests', { name });
  }

  /** The site's admin, made with the link that the server printed. */
  admin(): Promise<Client> {
    const token = [...this.output.matchAll(/\/enter#(\S+)/g)].at(-1)?.[1];
    const account = { name: 'Site Admin', email: 'admin@example.org', password: 'a long enough password' };
    return (this.firstAdmin ??= this.visitor.enter('/links/redeem', { token, ...account }));
  }

  private async end(signal: (pid: number) => void): Promise<number | null> {
    const { child } = this;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    const exited = once(child, 'exit');
    signal(child.pid);
    await exited;
    return child.exitCode;
  }
}

interface ServerOptions {
  /** By default, new real databases if there are any. `{}` is the embedded default. */
  storage?: Environment;
  env?: Environment;
  args?: string[];
}

export async function startServer({
  storage,
  env,
  args = ['serve'],
}: ServerOptions = {}): Promise<TestServer> {
  const own = {
    PORT: String(await freePort()),
    DATA_DIR: mkdtempSync(join(tmpdir(), 'tradecraft-')),
    RATE_LIMITS: 'off',
  };
  return new TestServer({ ...own, ...(storage ?? (await storageEnv())), ...env }, args).start();
}
