import { freePort } from '@tradecraft/testing';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';

/** Starts one of the bundle's other entry points as a server, and waits for it to say that it is listening. */
export async function startChild(entry: string, DATABASE_URL: string) {
  const PORT = String(await freePort());
  const env = { ...process.env, NODE_ENV: 'production', DATABASE_URL, PORT };
  const child = fork(join(dirname(process.argv[1] as string), `${entry}.mjs`), {
    env,
    stdio: ['ignore', 'ignore', 2, 'ipc'],
  });
  await once(child, 'message');
  return {
    address: `127.0.0.1:${PORT}`,
    stop: async () => void (child.kill() && (await once(child, 'exit'))),
  };
}

export function announceListening(): void {
  process.once('disconnect', () => process.exit());
  process.send?.('listening');
}
