import type { Session } from '@tradecraft/contracts';
import type { Request } from 'express';
import { SESSION_COOKIE } from '../platform/credentials';
import { SESSION_SECONDS } from './auth';

export const deviceOf = (request: Request): string => request.get('user-agent') ?? '';

export function withCookie<S extends Session>(request: Request, session: S): S {
  // Phones on a LAN use plain HTTP, where a secure cookie would be dropped.
  const secure = request.secure || request.get('origin')?.startsWith('https:');
  request.res?.cookie(SESSION_COOKIE, session.token, {
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: SESSION_SECONDS * 1000,
  });
  return session;
}
