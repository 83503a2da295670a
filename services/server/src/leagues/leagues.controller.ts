import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  DeviceNotice,
  LeagueChanges,
  LeagueListQuery,
  LeagueSummary,
  LeagueView,
  NewLeague,
  NewStaff,
  pageOf,
  PageQuery,
  StaffAdded,
  StaffRole,
} from '@tradecraft/contracts';
import { Caller, IdParam, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Audited } from './audited';
import { LeagueAccess } from './league-access';
import { LeagueSettings } from './league-settings';
import { LeagueViews } from './league-views';
import { Staff } from './staff';

@ApiTags('Leagues')
@Controller('leagues')
export class LeaguesController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly settings: LeagueSettings,
    private readonly views: LeagueViews,
    private readonly staff: Staff,
  ) {}

  @Get()
  @Route('anyone', 'The leagues that the caller may see', pageOf(LeagueSummary))
  list(@Caller() viewer: Viewer | null, @Query({ schema: LeagueListQuery }) query: LeagueListQuery) {
    return this.views.list(viewer, query);
  }

  @Post()
  @Route('person', 'Found a league, as its organiser', LeagueView)
  @Audited<LeagueView>(({ id, name }) => ({
    league: id,
    action: 'league-founded',
    summary: `Founded ${name}`,
  }))
  async create(@Caller() viewer: Viewer, @Body({ schema: NewLeague }) settings: NewLeague) {
    const { id, organiser } = await this.settings.create(viewer, settings);
    return this.views.show(id, organiser);
  }

  @Get(':league')
  @Route('anyone', 'A league', LeagueView)
  show(@Caller() viewer: Viewer | null, @IdParam('league') league: string) {
    return this.views.show(league, viewer);
  }

  @Patch(':league')
  @Route('person', "Change a league's settings", LeagueView)
  @Audited<LeagueView, LeagueChanges>((_league, changes) => ({
    action: 'league-changed',
    summary: `Changed the league's settings: ${Object.keys(changes).join(', ')}`,
  }))
  async change(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Body({ schema: LeagueChanges }) changes: LeagueChanges,
  ) {
    const visit = await this.access.open(league, viewer, 'organiser');
    await this.settings.change(visit, changes);
    return this.views.view(visit);
  }

  @Post(':league/staff')
  @Route('person', 'Add an organiser or a moderator', StaffAdded)
  @Audited<StaffAdded, NewStaff>(({ person }, { role }) => ({
    action: 'role-granted',
    summary: `Granted the league's ${role} role`,
    person,
  }))
  async addStaff(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Body({ schema: NewStaff }) staff: NewStaff,
  ): Promise<StaffAdded> {
    const visit = await this.access.open(league, viewer, 'organiser');
    const added = await this.staff.add(league, staff);
    return { league: await this.views.view(visit), ...added };
  }

  @Delete(':league/staff/:person/:role')
  @Route('person', 'Take a role away', LeagueView)
  @Audited((_league, _body, { role }) => ({
    action: 'role-revoked',
    summary: `Revoked the league's ${role} role`,
  }))
  async removeStaff(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @IdParam('person') person: string,
    @Param('role', { schema: StaffRole }) role: StaffRole,
  ) {
    const visit = await this.access.open(league, viewer, 'organiser');
    await this.staff.remove(league, person, role);
    return this.views.view(visit);
  }

  @Get(':league/devices')
  @Route('person', "When the league's players signed in on a device", pageOf(DeviceNotice))
  async devices(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Query({ schema: PageQuery }) query: PageQuery,
  ) {
    return this.views.devices(await this.access.open(league, viewer, 'moderator'), query);
  }
}
