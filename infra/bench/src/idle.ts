// What a server costs with nobody connected, from Linux's own counters. They count work done, so other load changes them little.
import { openTable, startServer, type TestServer } from '@tradecraft/testing';
import { Redis } from 'ioredis';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { withServices, type Services } from './services';

const SETTLE_SECONDS = 15;
const MINUTES = Number(process.argv[2] ?? 3);
const TICKS_A_SECOND = 100;

const read = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
/** From the third field on, since the second is a name that may hold spaces. */
const statOf = (pid: number) => (read(pid, 'stat').split(') ').at(-1) ?? '').split(' ').map(Number);

function familyOf(pid: number): number[] {
  const isChild = (other: number) => {
    try {
      return statOf(other)[1] === pid;
    } catch {
      // It has ended since it was listed.
      return false;
    }
  };
  return [
    pid,
    ...readdirSync('/proc')
      .map(Number)
      .filter((other) => other > 0 && isChild(other)),
  ];
}

/** A parent's counters include the children that have ended. */
function usageOf(pid: number) {
  const usage = { ticks: 0, toDisk: 0, toAnywhere: 0 };
  for (const member of familyOf(pid)) {
    const counter = (name: string) =>
      Number(new RegExp(`^${name}: (\\d+)`, 'm').exec(read(member, 'io'))?.[1]);
    usage.ticks += statOf(member)
      .slice(11, 15)
      .reduce((sum, ticks) => sum + ticks);
    usage.toDisk += counter('write_bytes');
    usage.toAnywhere += counter('wchar');
  }
  return usage;
}

async function processesOf({ pid = 0, env }: TestServer): Promise<number[]> {
  if (!env.DATABASE_URL || !env.REDIS_URL) return [pid];
  const [client, redis] = [new pg.Client(env.DATABASE_URL), new Redis(env.REDIS_URL)];
  await client.connect();
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  const postgres = statOf(rows[0]?.pid ?? 0)[1] ?? 0;
  const redisPid = Number(/process_id:(\d+)/.exec(await redis.info('server'))?.[1]);
  await Promise.all([client.end(), redis.quit()]);
  return [pid, postgres, redisPid];
}

async function measure({ keep }: Services, setUp: string, storage: Record<string, string>) {
  const server = await keep(startServer({ storage }));
  await (await openTable(server)).play('ocean', 1, 24);
  await openTable(server);
  const processes = await processesOf(server);
  await sleep(SETTLE_SECONDS * 1000);

  const rows = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const before = processes.map(usageOf);
    await sleep(60_000);
    const after = processes.map(usageOf);
    const spent = (what: keyof (typeof after)[number]) =>
      after.map((usage, index) => usage[what] - (before[index]?.[what] ?? 0));
    const kilobytes = (bytes: number[]) => bytes.map((count) => Math.round(count / 1000)).join(' + ');
    rows.push({
      setUp,
      minute,
      '% of a core': spent('ticks')
        .map((ticks) => ((100 * ticks) / TICKS_A_SECOND / 60).toFixed(2))
        .join(' + '),
      'kB to disk': kilobytes(spent('toDisk')),
      'kB to files and sockets': kilobytes(spent('toAnywhere')),
    });
  }
  return rows;
}

const figures = await withServices(async (services) =>
  Promise.all([
    measure(services, 'embedded', {}),
    measure(services, 'server + Postgres + Redis', await services.storage('idle')),
  ]),
);
console.table(figures.flat());
