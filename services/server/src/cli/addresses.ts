import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Config } from '../platform/config';
import { causeOf, StartupError } from '../platform/startup-error';

/** The port that this process listens on, if any, and the variable that sets it. */
export function portOf({ servesApi, env }: Config) {
  const variable = servesApi ? 'PORT' : 'WORKER_PORT';
  return { variable, port: env[variable] };
}

export function cannotListen(config: Config, error: unknown): StartupError {
  const { variable, port } = portOf(config);
  return new StartupError(
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? `Port ${port} is taken. Stop the program that uses it, or set another ${variable}.`
      : `Cannot listen on ${config.env.HOST}:${port}. Check HOST and ${variable}: ${causeOf(error)}`,
  );
}

/** Tries the port before the slow parts of start-up, so that the answer is quick and nothing is left half started. */
export async function checkPort(config: Config): Promise<void> {
  const { port } = portOf(config);
  if (!port) return;
  // A page that is waiting for the server may connect, and would keep the probe from closing.
  const probe = createServer((socket) => socket.destroy()).listen(port, config.env.HOST);
  await once(probe, 'listening').catch((error: unknown) => {
    throw cannotListen(config, error);
  });
  await new Promise((closed) => probe.close(closed));
}
