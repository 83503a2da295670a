// pg reads a URL almost as libpq does. This adds the rest: the modes that try with and without TLS, and libpq's defaults.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ClientConfig } from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';

/** What each `sslmode` tries, in order. `no-verify` is pg's own. */
const SSL_MODES: Record<string, string[] | undefined> = {
  disable: ['disable'],
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  require: ['require'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
  'no-verify': ['prefer'],
};

const FROM_VARIABLES = ['host', 'port', 'options'] as const;
const SSL_PARAMETERS = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey'];
const USUAL_SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

function sslModeOf(query: URLSearchParams): string {
  const given = query.get('sslmode');
  if (given) return given;
  const asksToVerify = query.get('sslrootcert') === 'system' || /^(true|1)$/.test(query.get('ssl') ?? '');
  return asksToVerify ? 'verify-full' : 'prefer';
}

function withDefaults(given: string, variables: NodeJS.ProcessEnv): URLSearchParams {
  const query = new URLSearchParams(given);
  for (const name of SSL_PARAMETERS) {
    const value = variables[`PG${name.toUpperCase()}`];
    if (value && !query.has(name)) query.set(name, value);
  }
  query.set('sslmode', sslModeOf(query));
  const ownRoot = join(homedir(), '.postgresql', 'root.crt');
  if (!query.has('sslrootcert') && existsSync(ownRoot)) query.set('sslrootcert', ownRoot);
  if (query.get('sslrootcert') === 'system') {
    if (query.get('sslmode') !== 'verify-full')
      throw new Error('sslrootcert=system needs sslmode=verify-full');
    query.delete('sslrootcert');
  }
  query.delete('uselibpqcompat');
  return query;
}

function settingsOf(address: string, query: URLSearchParams, variables: NodeJS.ProcessEnv): ClientConfig {
  const settings = toClientConfig(parse(`${address}?${query.toString()}`, { useLibpqCompat: true }));
  for (const name of FROM_VARIABLES)
    Object.assign(settings, { [name]: settings[name] || variables[`PG${name.toUpperCase()}`] });
  const socket = `.s.PGSQL.${settings.port ?? 5432}`;
  const hosts = settings.host
    ? [settings.host]
    : USUAL_SOCKET_FOLDERS.filter((folder) => existsSync(join(folder, socket)));
  return { ...settings, host: hosts[0], database: query.get('dbname') ?? settings.database };
}

/** The settings to try, in order. It throws if the URL, or a file that it names, can't be read. */
export function waysToConnect(url: string, variables: NodeJS.ProcessEnv = process.env): ClientConfig[] {
  const [address = '', ...rest] = url.split('?');
  const query = withDefaults(rest.join('?'), variables);
  const modes = SSL_MODES[query.get('sslmode') ?? ''];
  if (!modes) throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');
  if (modes.includes('verify-ca') && !query.has('sslrootcert'))
    throw new Error('sslmode=verify-ca needs sslrootcert, the file with the certificate to trust');

  const withMode = (sslmode: string) => {
    const changed = new URLSearchParams(query);
    if (sslmode === 'disable') for (const name of SSL_PARAMETERS) changed.delete(name);
    changed.set('sslmode', sslmode);
    return settingsOf(address, changed, variables);
  };
  const plain = withMode('disable');
  const isUnixSocket = plain.host?.startsWith('/');
  return isUnixSocket ? [plain] : modes.map(withMode);
}
