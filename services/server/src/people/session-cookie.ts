import { Injectable } from '@nestjs/common';
import type { Session } from '@tradecraft/contracts';
import type { Request } from 'express';
import { suspended } from '../access/sanctions';
import { Config } from '../platform/config';
import { credentialsOf } from '../platform/credentials';
import { SESSION_SECONDS } from './auth';
import { Sessions, type KnownSession } from './sessions';

export const deviceOf = (request: Request): string => request.get('user-agent') ?? '';

/** The session that a request comes with, and the one that its answer leaves in the browser. */
@Injectable()
export class SessionCookie {
  constructor(
    private readonly config: Config,
    private readonly sessions: Sessions,
  ) {}

  /** Use extends a session, and its cookie with it. */
  async read(request: Request): Promise<KnownSession | undefined> {
    const credentials = credentialsOf(request, this.config);
    const session = await this.sessions.find(credentials);
    if (session && this.sessions.extend(session) && !credentials.isBearer) this.set(request, session.owner);
    return session;
  }

  /** For a route that would put someone new in the browser. A suspended guest would never come back from that. */
  async refuseSuspended(request: Request): Promise<void> {
    const suspension = (await this.read(request))?.suspension;
    if (suspension) throw suspended(suspension);
  }

  set<S extends Pick<Session, 'token'>>(request: Request, session: S): S {
    // Phones on a LAN use plain HTTP, where a secure cookie would be dropped. A GET names no origin, only a referrer.
    const secure = request.secure || (request.get('origin') ?? request.get('referer'))?.startsWith('https:');
    request.res?.cookie(this.config.env.COOKIE_NAME, session.token, {
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: SESSION_SECONDS * 1000,
    });
    return session;
  }

  clear(request: Request): void {
    request.res?.clearCookie(this.config.env.COOKIE_NAME);
  }
}
