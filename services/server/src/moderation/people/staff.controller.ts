import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  HideName,
  Link,
  NewSuspension,
  pageOf,
  PeopleQuery,
  Person,
  PersonRecord,
  SiteRole,
} from '@tradecraft/contracts';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { requireStaff } from '../scope';
import { Directory } from './directory';
import { HiddenNames } from './hidden-names';
import { SiteRoles } from './site-roles';
import { Suspensions } from './suspensions';

const RoleParam = () => Param('role', { schema: SiteRole });

@ApiTags('Moderation')
@Controller('people')
export class StaffController {
  constructor(
    private readonly directory: Directory,
    private readonly names: HiddenNames,
    private readonly suspensions: Suspensions,
    private readonly roles: SiteRoles,
  ) {}

  @Get()
  @Route('person', "Search the site's people, newest first. For site staff", pageOf(PersonRecord))
  search(@Caller() viewer: Viewer, @Query({ schema: PeopleQuery }) query: PeopleQuery) {
    requireStaff(viewer, null);
    return this.directory.search(viewer, query);
  }

  @Post(':id/hidden-name')
  @Route('person', 'Replace a name everywhere, and bar the person from taking it again', Person)
  hideName(@Caller() viewer: Viewer, @IdParam() id: string, @Body({ schema: HideName }) body: HideName) {
    return this.names.hide(viewer, id, body);
  }

  @Delete(':id/hidden-name')
  @Route('person', 'Allow a hidden name again', Person)
  restoreName(@Caller() viewer: Viewer, @IdParam() id: string) {
    requireStaff(viewer, null);
    return this.names.restore(viewer, id);
  }

  @Put(':id/suspension')
  @Route('person', 'Suspend a person, which ends their sessions and closes their sockets')
  async suspend(
    @Caller() viewer: Viewer,
    @IdParam() id: string,
    @Body({ schema: NewSuspension }) body: NewSuspension,
  ) {
    requireStaff(viewer, null);
    await this.suspensions.impose(viewer, id, body);
    return {};
  }

  @Delete(':id/suspension')
  @Route('person', 'Lift a suspension')
  async lift(@Caller() viewer: Viewer, @IdParam() id: string) {
    requireStaff(viewer, null);
    await this.suspensions.lift(viewer, id);
    return {};
  }

  @Put(':id/roles/:role')
  @Route('admin', 'Grant a site role')
  async grant(@Caller() viewer: Viewer, @IdParam() id: string, @RoleParam() role: SiteRole) {
    await this.roles.set(viewer, id, role, true);
    return {};
  }

  @Delete(':id/roles/:role')
  @Route('admin', 'Revoke a site role. The last admin keeps theirs')
  async revoke(@Caller() viewer: Viewer, @IdParam() id: string, @RoleParam() role: SiteRole) {
    await this.roles.set(viewer, id, role, false);
    return {};
  }

  @Post(':id/recovery-links')
  @Route('admin', 'Issue a password-reset link, or a sign-in link for a guest', Link)
  issueLink(@Caller() viewer: Viewer, @IdParam() id: string) {
    return this.roles.issueRecoveryLink(viewer, id);
  }
}
