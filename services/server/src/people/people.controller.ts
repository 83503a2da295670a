import { Controller } from '@nestjs/common';
import { Me, Session } from '@tradecraft/contracts';
import type { Request } from 'express';
import { Config } from '../platform/config';
import { RateLimits, Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { Addresses } from './mail/addresses';
import { deviceOf, SessionCookie } from './session-cookie';

function describe(viewer: Viewer | null): Me {
  if (!viewer) return { person: null };
  const { id, name, email, isGuest, grants, language } = viewer;
  return { person: { id, name, email, guest: isGuest, grants, language } };
}

@Controller()
export class PeopleController {
  constructor(
    private readonly accounts: Accounts,
    private readonly addresses: Addresses,
    private readonly config: Config,
    private readonly cookie: SessionCookie,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /guests')
  @Spends('newcomers')
  async createGuest({ body: { name }, request }: Call<'POST /guests'>) {
    await this.cookie.refuseSuspended(request);
    return this.enter(request, await this.accounts.createGuest(name));
  }

  @Route('POST /accounts')
  @Spends('newcomers')
  async signUp({ viewer, body, request }: Call<'POST /accounts'>) {
    await this.cookie.refuseSuspended(request);
    const person = await this.accounts.signUp(viewer, body);
    await this.addresses.welcome(person.id, body.email);
    return this.enter(request, person);
  }

  @Route('POST /sessions')
  @Spends('sign-ins')
  async signIn({ body, request }: Call<'POST /sessions'>) {
    // The tight limit includes the address, so that one stranger can't lock the owner out.
    this.limits.spend('passwords', `${body.email} ${this.config.env.TRUSTED_PROXIES.addressOf(request)}`);
    this.limits.spend('passwords-anywhere', body.email);
    // A suspended guest is no viewer, but can be merged, and brings the suspension along.
    const guest = body.merge ? (await this.cookie.read(request))?.owner : undefined;
    return this.cookie.set(request, await this.accounts.signIn(body, deviceOf(request), guest));
  }

  @Route('DELETE /sessions/current')
  async signOut({ viewer, request }: Call<'DELETE /sessions/current'>) {
    await this.accounts.signOut(viewer);
    this.cookie.clear(request);
  }

  @Route('GET /me')
  async me({ viewer, request }: Call<'GET /me'>): Promise<Me> {
    const session = viewer ? undefined : await this.cookie.read(request);
    if (!session?.suspension) return describe(viewer);
    const { name, isGuest } = session.owner;
    return { person: null, suspension: { name, guest: isGuest, ...session.suspension } };
  }

  @Route('PATCH /me')
  async rename({ viewer, body: { name } }: Call<'PATCH /me'>) {
    await this.accounts.rename(viewer, name);
    return describe({ ...viewer, name });
  }

  @Route('PUT /me/language')
  async chooseLanguage({ viewer, body: { language } }: Call<'PUT /me/language'>) {
    await this.accounts.setLanguage(viewer, language);
    return describe({ ...viewer, language });
  }

  @Route('PUT /me/password')
  @Spends('passwords')
  async changePassword({ viewer, body, request }: Call<'PUT /me/password'>) {
    await this.accounts.changePassword(viewer, body);
    return this.enter(request, viewer);
  }

  @Route('POST /me/tokens')
  createToken({ viewer }: Call<'POST /me/tokens'>) {
    return this.accounts.openSession(viewer, 'API token');
  }

  private async enter(request: Request, person: Session['person']): Promise<Session> {
    return this.cookie.set(request, await this.accounts.openSession(person, deviceOf(request)));
  }
}
