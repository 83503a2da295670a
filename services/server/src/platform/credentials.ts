import { parse } from 'cookie';
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Config } from './config';

export interface Credentials {
  token?: string;
  isBearer?: boolean;
}

export function credentialsOf({ headers }: IncomingMessage, { env }: Config): Credentials {
  const bearer = /^Bearer +(.*)$/i.exec(headers.authorization ?? '');
  return bearer
    ? { token: bearer[1], isBearer: true }
    : { token: parse(headers.cookie ?? '')[env.COOKIE_NAME] };
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

export function hasMetricsToken(request: IncomingMessage, config: Config): boolean {
  const { METRICS_TOKEN } = config.env;
  const { token = '' } = credentialsOf(request, config);
  return METRICS_TOKEN !== undefined && timingSafeEqual(digestOf(token), digestOf(METRICS_TOKEN));
}

/**
 * A browser names the page's origin, and a program names none. The origin must be the address that was asked for,
 * so localhost, 127.0.0.1 and a LAN address all work with no setting. PUBLIC_URL covers a proxy that rewrites Host.
 */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, { env }: Config): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  return (
    new URL(origin).host === host ||
    (env.PUBLIC_URL !== undefined && new URL(env.PUBLIC_URL).origin === origin)
  );
}
