import type { ServerStatus } from '@tradecraft/contracts';
import {
  eventually,
  freePort,
  startLocalPostgres,
  startLocalRedis,
  startServer,
  type Client,
  type LocalService,
  type TestServer,
} from '@tradecraft/testing';
import pg from 'pg';
import { expectRebuildToChangeNothing, query } from '../operations/sql';
import { PATIENCE } from './player';

type Pair = [TestServer, TestServer];

/** Two api and two worker processes, on a Postgres and a Redis of their own that a test may break. */
export class Cluster {
  private constructor(
    readonly postgres: LocalService,
    readonly redis: LocalService,
    readonly apis: Pair,
    readonly workers: Pair,
    readonly admin: Client,
  ) {}

  static async start(): Promise<Cluster> {
    const [postgres, redis] = await Promise.all([startLocalPostgres({ fsync: true }), startLocalRedis()]);
    const storage = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    const node = async (role: string, name: string) => {
      const env = { PGAPPNAME: name, WORKER_PORT: String(await freePort()) };
      return startServer({ storage, env, args: ['serve', '--role', role] });
    };
    const pair = (role: string) => Promise.all([node(role, `${role} 1`), node(role, `${role} 2`)]);
    const [apis, workers] = await Promise.all([pair('api'), pair('worker')]);
    return new Cluster(postgres, redis, apis, workers, await apis[0].admin());
  }

  get nodes(): TestServer[] {
    return [...this.apis, ...this.workers];
  }

  query<Row extends object>(text: string, values?: unknown[]): Promise<Row[]> {
    return query(this.postgres.url, text, values);
  }

  status(): Promise<ServerStatus> {
    return this.admin.get('/admin/server');
  }

  /** Keeps every writer of the table waiting for as long as `meanwhile` runs. */
  async holding(table: string, meanwhile: () => Promise<void>): Promise<void> {
    const client = new pg.Client(this.postgres.url);
    await client.connect();
    await client.query(`begin; lock ${table} in exclusive mode`);
    await meanwhile().finally(() => client.end());
  }

  /** The node whose transaction waits for that table. */
  waitingFor(table: string): Promise<TestServer> {
    return eventually(async () => {
      const waiting = await this.query<{ name: string }>(
        `select application_name as name from pg_locks join pg_stat_activity using (pid)
        where not granted and relation = $1::regclass`,
        [table],
      );
      const node = this.nodes.find(({ env }) => waiting.some(({ name }) => name === env.PGAPPNAME));
      if (!node) throw new Error(`No node waits for ${table}`);
      return node;
    });
  }

  /** Suspends this Postgres, so that it neither answers nor hangs up, as when a cable is pulled. */
  async whilePostgresIsFrozen(meanwhile: () => Promise<unknown>): Promise<void> {
    const processes = await this.query<{ pid: number }>(`
      select split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::int as pid
      union all select pid from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`);
    const signalAll = (signal: NodeJS.Signals) => {
      for (const { pid } of processes) {
        try {
          process.kill(pid, signal);
        } catch {
          // Its client has just closed it.
        }
      }
    };
    signalAll('SIGSTOP');
    await meanwhile().finally(() => signalAll('SIGCONT'));
  }

  expectReadModelsToEqualARebuild(): Promise<void> {
    return expectRebuildToChangeNothing(this.postgres.url, async () => {
      await eventually(() => this.admin.post('/admin/server/rebuild'));
      await eventually(async () => {
        expect((await this.status()).nodes.filter((node) => node.rebuilding)).toEqual([]);
      }, PATIENCE);
    });
  }

  async stop(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop()));
    await Promise.all([this.postgres.stop(), this.redis.stop()]);
  }
}
