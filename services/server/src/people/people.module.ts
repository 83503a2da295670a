import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import type { Feature } from '../platform/platform.module';
import { AccessGuard } from './access.guard';
import { Accounts } from './accounts';
import { FindPeopleByNameHandler } from './by-name.query';
import { AuthenticateHandler } from './authenticate.query';
import {
  DescribePeopleHandler,
  FindAccountHandler,
  GetCurrentIdHandler,
  ListSignInsHandler,
  RequireAvailableHandler,
} from './facts.queries';
import { ListGrantsHandler } from './grants';
import { InviteFirstAdminHandler, IssueLinkHandler, Links, RevokeLinksHandler } from './links';
import { LinksController } from './links.controller';
import { Addresses } from './mail/addresses';
import { LinkMail } from './mail/link-mail';
import { Mergers } from './mergers';
import { GetNamesHandler } from './names.query';
import { AttemptCookie } from './outside/attempt-cookie';
import { OutsideAccounts } from './outside/outside-accounts';
import { Providers } from './outside/providers';
import { PeopleController } from './people.controller';
import { peopleHoldings } from './people.holdings';
import { peopleMigrations } from './people.tables';
import { CreatePlaceholdersHandler } from './placeholders.command';
import { ImposeNameHandler, ShutOutHandler } from './sanctions';
import { SessionCookie } from './session-cookie';
import { Sessions } from './sessions';
import { SignInController } from './sign-in.controller';

@Module({
  controllers: [PeopleController, LinksController, SignInController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    Accounts,
    Addresses,
    AttemptCookie,
    LinkMail,
    Links,
    Mergers,
    OutsideAccounts,
    Providers,
    SessionCookie,
    Sessions,
    FindPeopleByNameHandler,
    AuthenticateHandler,
    CreatePlaceholdersHandler,
    DescribePeopleHandler,
    FindAccountHandler,
    GetCurrentIdHandler,
    GetNamesHandler,
    ImposeNameHandler,
    InviteFirstAdminHandler,
    IssueLinkHandler,
    ListGrantsHandler,
    ListSignInsHandler,
    RequireAvailableHandler,
    RevokeLinksHandler,
    ShutOutHandler,
  ],
  exports: [Addresses, LinkMail, Mergers, SessionCookie],
})
class PeopleModule {}

export const people: Feature = {
  module: PeopleModule,
  migrations: peopleMigrations,
  holdings: peopleHoldings,
};
