import { eventually, startServer, type TestServer } from '@tradecraft/testing';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from '../operations/sql';

/** A server on real Postgres whose clock a test moves forward. The product has no such switch. */
export class MovedClock {
  private constructor(
    readonly server: TestServer,
    private readonly folder: string,
    private ahead: number,
  ) {}

  static async start(): Promise<MovedClock> {
    const folder = mkdtempSync(join(tmpdir(), 'tradecraft-clock-'));
    writeFileSync(join(folder, 'ahead'), '0');
    const env = {
      MOVED_CLOCK_FILE: join(folder, 'ahead'),
      NODE_OPTIONS: `--import=${new URL('clock-ahead.mjs', import.meta.url).href}`,
    };
    return new MovedClock(await startServer({ env }), folder, 0);
  }

  get now(): number {
    return Date.now() + this.ahead;
  }

  /** The time passes with the server up, so it is no outage. */
  async moveTo(time: number): Promise<void> {
    if (time <= this.now) return;
    await this.sql('update uptime set last_seen = $1', [time + 5000]);
    await this.set(time);
    process.kill(this.server.pid!, 'SIGUSR2');
    await eventually(() =>
      expect(Number(readFileSync(join(this.folder, 'ahead.seen'), 'utf8'))).toBe(this.ahead),
    );
    // Workers sleep by a timer, which knows nothing of the jump.
    await this.sql(`select pg_notify('signals', $1)`, [JSON.stringify(['test', ['tasks-changed', null]])]);
  }

  /** The server is killed, and comes back at that time. */
  async stayDownUntil(time: number): Promise<void> {
    await this.server.kill();
    await this.set(time);
    await this.server.start();
  }

  async stop(): Promise<void> {
    await this.server.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async set(time: number): Promise<void> {
    this.ahead = time - Date.now();
    writeFileSync(join(this.folder, 'ahead'), String(this.ahead));
    await this.sql(
      `alter table events alter recorded_at set default clock_timestamp() + interval '${this.ahead} milliseconds'`,
    );
  }

  private sql(text: string, values?: unknown[]) {
    return query(this.server.env.DATABASE_URL!, text, values);
  }
}
