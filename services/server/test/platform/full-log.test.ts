import { Client, eventually, freePort, PROGRAM } from '@tradecraft/testing';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FULL_DISK = '/dev/full';

(existsSync(FULL_DISK) ? test : test.skip)(
  'a log that cannot be written neither ends the server nor keeps it from ending',
  async () => {
    const [PORT, DATA_DIR] = [`${await freePort()}`, mkdtempSync(join(tmpdir(), 'tradecraft-'))];
    const env = { PATH: process.env.PATH, PORT, DATA_DIR, LOG_LEVEL: 'debug' };
    const log = openSync(FULL_DISK, 'w');
    const server = spawn(process.execPath, [PROGRAM, 'serve'], { env, stdio: ['ignore', 'ignore', log] });
    const exited = once(server, 'exit');
    try {
      const visitor = new Client(`http://127.0.0.1:${PORT}`);
      await eventually(() => visitor.get('/health'), { timeout: 100_000 });
      for (const name of ['Ann', 'Ben', 'Cy'])
        expect((await visitor.enter('/guests', { name })).name).toBe(name);
      expect(server.exitCode).toBeNull();
    } finally {
      server.kill();
      await exited;
      closeSync(log);
      rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
    }
  },
);
