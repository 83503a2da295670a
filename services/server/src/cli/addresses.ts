import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Config } from '../platform/config';
import { causeOf, StartupError } from '../platform/startup-error';

/** Tries the port before the slow parts of start-up, so that the answer is quick and nothing is left half started. */
export async function checkPort({ env: { HOST, PORT } }: Config): Promise<void> {
  const probe = createServer().listen(PORT, HOST);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new StartupError(
      isTaken
        ? `Port ${PORT} is taken. Stop the program that uses it, or set another PORT.`
        : `Cannot listen on ${HOST}:${PORT}. Check HOST and PORT: ${causeOf(error)}`,
    );
  }
  await new Promise((closed) => probe.close(closed));
}

export const isLoopback = (host: string): boolean => /^(127\.|localhost$|::1$)/.test(host);

/** Where a browser finds the server, with the address that others can share first. */
export function addressesOf({ env: { HOST, PORT, PUBLIC_URL } }: Config): [string, ...string[]] {
  if (PUBLIC_URL) return [new URL(PUBLIC_URL).origin];
  const urlOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
  if (HOST !== '0.0.0.0' && HOST !== '::') return [urlOf(HOST)];

  const [first = 'localhost', ...others] = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return [urlOf(first), ...others.map(urlOf)];
}
