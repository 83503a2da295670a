import { parse } from 'cookie';
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Config } from './config';

export const SESSION_COOKIE = 'tradecraft_session';

export interface Credentials {
  token?: string;
  isBearer?: boolean;
}

export function credentialsOf({ headers }: IncomingMessage): Credentials {
  const bearer = /^Bearer +(.*)$/i.exec(headers.authorization ?? '');
  return bearer
    ? { token: bearer[1], isBearer: true }
    : { token: parse(headers.cookie ?? '')[SESSION_COOKIE] };
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

export function hasMetricsToken(request: IncomingMessage, { env: { METRICS_TOKEN } }: Config): boolean {
  const { token = '' } = credentialsOf(request);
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
