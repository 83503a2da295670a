// What a server's processes have spent, from Linux's own counters. They count work done, so other load changes them little.
import type { TestServer } from '@tradecraft/testing';
import { Redis } from 'ioredis';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';

export const TICKS_A_SECOND = 100;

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

function usageOfAll(family: number[]) {
  const usage = { ticks: 0, toDisk: 0, toAnywhere: 0 };
  for (const member of family) {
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

/** A parent's counters include the children that have ended, so all are read again if one ends meanwhile. */
export function usageOf(pid: number): ReturnType<typeof usageOfAll> {
  const family = familyOf(pid);
  try {
    return usageOfAll(family);
  } catch (error) {
    if (family.slice(1).every((child) => existsSync(`/proc/${child}`))) throw error;
    return usageOf(pid);
  }
}

export async function processesOf({ pid = 0, env }: TestServer): Promise<number[]> {
  if (!env.DATABASE_URL || !env.REDIS_URL) return [pid];
  const [client, redis] = [new pg.Client(env.DATABASE_URL), new Redis(env.REDIS_URL)];
  await client.connect();
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  const postgres = statOf(rows[0]?.pid ?? 0)[1] ?? 0;
  const redisPid = Number(/process_id:(\d+)/.exec(await redis.info('server'))?.[1]);
  await Promise.all([client.end(), redis.quit()]);
  return [pid, postgres, redisPid];
}

/** The CPU time that these processes and their children have used, in milliseconds. */
export const cpuOf = (processes: number[]) =>
  processes.reduce((sum, pid) => sum + (usageOf(pid).ticks * 1000) / TICKS_A_SECOND, 0);
