import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port';
import { findProgram, runService, type LocalService } from './local-service';

/** Each test server gets a numbered database of its own, so that none takes another's jobs. */
export const REDIS_DATABASES = 1024;
export const REDIS_SETTINGS = ['--save', '', '--databases', `${REDIS_DATABASES}`];

export const findRedis = () => findProgram('redis-server');

/** It saves nothing, so it comes back empty from a crash or a restart. */
export async function startLocalRedis(): Promise<LocalService> {
  const program = findRedis();
  if (!program) throw new Error('Redis is not installed: no redis-server on the PATH.');

  const port = await freePort();
  return runService({
    url: `redis://127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), 'tradecraft-redis-')),
    program,
    args: ['--bind', '127.0.0.1', '--port', `${port}`, ...REDIS_SETTINGS],
    readyLine: /Ready to accept connections/,
    crashSignal: 'SIGKILL',
  });
}
