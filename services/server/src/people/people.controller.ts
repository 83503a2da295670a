import { Body, Controller, Delete, Get, Patch, Post, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Me, NamedPerson, NewPassword, Session, SignIn, SignUp } from '@tradecraft/contracts';
import type { Request } from 'express';
import { Config } from '../platform/config';
import { SESSION_COOKIE } from '../platform/credentials';
import { RateLimits, Spends } from '../platform/rate-limits';
import { Caller, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { deviceOf, withCookie } from './session-cookie';

function describe(viewer: Viewer | null): Me {
  if (!viewer) return { person: null };
  const { id, name, email, grants } = viewer;
  return { person: { id, name, email, guest: email === null, grants } };
}

@ApiTags('People')
@Controller()
export class PeopleController {
  constructor(
    private readonly accounts: Accounts,
    private readonly config: Config,
    private readonly limits: RateLimits,
  ) {}

  @Post('guests')
  @Spends('newcomers')
  @Route('anyone', 'Become a guest by giving a name', Session)
  async createGuest(@Body({ schema: NamedPerson }) { name }: NamedPerson, @Req() request: Request) {
    return this.enter(request, await this.accounts.createGuest(name));
  }

  @Post('accounts')
  @Spends('newcomers')
  @Route('anyone', 'Sign up. A guest who does so keeps their games', Session)
  async signUp(
    @Caller() viewer: Viewer | null,
    @Body({ schema: SignUp }) body: SignUp,
    @Req() request: Request,
  ) {
    return this.enter(request, await this.accounts.signUp(viewer, body));
  }

  @Post('sessions')
  @Spends('sign-ins')
  @Route('anyone', 'Sign in', Session)
  async signIn(@Body({ schema: SignIn }) body: SignIn, @Req() request: Request) {
    // The tight limit includes the address, so that one stranger can't lock the owner out.
    this.limits.spend('passwords', `${body.email} ${this.config.env.TRUSTED_PROXIES.addressOf(request)}`);
    this.limits.spend('passwords-anywhere', body.email);
    return withCookie(request, await this.accounts.signIn(body, deviceOf(request)));
  }

  @Delete('sessions/current')
  @Route('person', 'Sign out, which ends this token and closes its sockets')
  async signOut(@Caller() viewer: Viewer, @Req() request: Request) {
    await this.accounts.signOut(viewer);
    request.res?.clearCookie(SESSION_COOKIE);
    return {};
  }

  @Get('me')
  @Route('anyone', 'Who the caller is', Me)
  me(@Caller() viewer: Viewer | null): Me {
    return describe(viewer);
  }

  @Patch('me')
  @Route('person', 'Change your name', Me)
  async rename(@Caller() viewer: Viewer, @Body({ schema: NamedPerson }) { name }: NamedPerson): Promise<Me> {
    await this.accounts.rename(viewer, name);
    return describe({ ...viewer, name });
  }

  @Put('me/password')
  @Spends('passwords')
  @Route('person', 'Change your password, which ends every other session', Session)
  async changePassword(
    @Caller() viewer: Viewer,
    @Body({ schema: NewPassword }) body: NewPassword,
    @Req() request: Request,
  ) {
    await this.accounts.changePassword(viewer, body);
    return this.enter(request, viewer);
  }

  @Post('me/tokens')
  @Route('person', 'Make a bearer token for a program', Session)
  createToken(@Caller() viewer: Viewer): Promise<Session> {
    return this.accounts.openSession(viewer, 'API token');
  }

  private async enter(request: Request, person: Session['person']): Promise<Session> {
    return withCookie(request, await this.accounts.openSession(person, deviceOf(request)));
  }
}
