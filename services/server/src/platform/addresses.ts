import { networkInterfaces } from 'node:os';
import type { Config } from './config';

export const isLoopback = (host: string): boolean => /^(127\.|localhost$|\[?::1\]?$)/.test(host);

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

/** Null if only this machine can reach the server. */
export function addressForPhones(config: Config): string | null {
  const [address] = addressesOf(config);
  return isLoopback(new URL(address).hostname) ? null : address;
}
