import { Injectable } from '@nestjs/common';
import {
  message,
  MINUTE_MS,
  NextPage,
  type OutsideStart,
  PROVIDER_RETURN_PAGE,
  PROVIDERS,
} from '@tradecraft/contracts';
import { parse } from 'cookie';
import type { Request } from 'express';
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { Config } from '../../platform/config';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';

const LASTS_MS = 10 * MINUTE_MS;

const Attempt = z.object({
  provider: z.enum(PROVIDERS),
  next: NextPage,
  person: z.string().nullable(),
  state: z.string(),
  codeVerifier: z.string(),
  nonce: z.string(),
  redirectURI: z.string(),
});
type Attempt = z.infer<typeof Attempt>;

const secret = () => randomBytes(32).toString('base64url');

function read(text = ''): Attempt | undefined {
  try {
    return Attempt.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** An outside sign-in that is under way lives in the browser that began it. So no other can finish it, and any node can. */
@Injectable()
export class AttemptCookie {
  private readonly name: string;

  constructor(private readonly config: Config) {
    this.name = `${config.env.COOKIE_NAME}_outside`;
  }

  begin(request: Request, viewer: Viewer | null, { provider, next = '/account' }: OutsideStart): Attempt {
    // A browser's origin has been checked to be ours, and is where this cookie will be found again.
    const redirectURI = (request.get('origin') ?? this.config.origin) + PROVIDER_RETURN_PAGE;
    const challenge = { state: secret(), codeVerifier: secret(), nonce: secret(), redirectURI };
    const attempt = { provider, next, person: viewer?.id ?? null, ...challenge };
    request.res?.cookie(this.name, JSON.stringify(attempt), {
      httpOnly: true,
      sameSite: 'lax',
      secure: redirectURI.startsWith('https:'),
      maxAge: LASTS_MS,
    });
    return attempt;
  }

  /** Refuses unless this browser began it, with the same person signed in. */
  end(request: Request, viewer: Viewer | null, state: string): Attempt {
    const attempt = read(parse(request.headers.cookie ?? '')[this.name]);
    if (attempt?.state !== state || attempt.person !== (viewer?.id ?? null))
      throw new Refusal(409, 'start-again', message('refusal.signIn.startAgain'));
    request.res?.clearCookie(this.name);
    return attempt;
  }
}
