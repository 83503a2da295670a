import { Controller } from '@nestjs/common';
import { LeagueChanges, LeagueView, NewStaff, StaffAdded, message } from '@tradecraft/contracts';
import { settingsIn } from '../audit/settings';
import { type Call, Route } from '../platform/route';
import { Audited, changing, formerly } from '../audit/audited';
import { LeagueAccess } from './league-access';
import { LeagueSettings } from './league-settings';
import { LeagueViews } from './league-views';
import { Staff } from './staff';

@Controller()
export class LeaguesController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly settings: LeagueSettings,
    private readonly views: LeagueViews,
    private readonly staff: Staff,
  ) {}

  @Route('GET /leagues')
  list({ viewer, query }: Call<'GET /leagues'>) {
    return this.views.list(viewer, query);
  }

  @Route('POST /leagues')
  @Audited<LeagueView>(({ id, name }) => ({
    league: id,
    action: 'league-founded',
    summary: message('audit.leagueFounded', { league: name }),
  }))
  async create({ viewer, body: settings }: Call<'POST /leagues'>) {
    const { id, organiser } = await this.settings.create(viewer, settings);
    return this.views.show(id, organiser);
  }

  @Route('GET /leagues/:league')
  show({ viewer, params: { league } }: Call<'GET /leagues/:league'>) {
    return this.views.show(league, viewer);
  }

  @Route('PATCH /leagues/:league')
  @Audited<LeagueView, LeagueChanges>((league, changes) => {
    const settings = settingsIn(changes, league);
    if (settings.length === 0) return undefined;
    return { action: 'league-changed', summary: message('audit.leagueChanged', { settings }) };
  })
  async change({ viewer, params: { league }, body: changes }: Call<'PATCH /leagues/:league'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(
      () => this.views.view(context),
      () => this.settings.change(context, changes),
    );
  }

  @Route('POST /leagues/:league/staff')
  @Audited<StaffAdded, NewStaff>(({ league, person }, { role }) =>
    formerly(league)?.staff.some((one) => one.id === person && one.role === role)
      ? undefined
      : {
          action: 'role-granted',
          summary: message('audit.leagueRoleGranted', { role }),
          person,
        },
  )
  async addStaff({ viewer, params: { league }, body: staff }: Call<'POST /leagues/:league/staff'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    let added!: Omit<StaffAdded, 'league'>;
    const view = await changing(
      () => this.views.view(context),
      async () => (added = await this.staff.add(league, staff)),
    );
    return { league: view, ...added };
  }

  @Route('DELETE /leagues/:league/staff/:person/:role')
  @Audited((_league, _body, { role = '' }) => ({
    action: 'role-revoked',
    summary: message('audit.leagueRoleRevoked', { role }),
  }))
  async removeStaff({
    viewer,
    params: { league, person, role },
  }: Call<'DELETE /leagues/:league/staff/:person/:role'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(
      () => this.views.view(context),
      () => this.staff.remove(league, person, role),
    );
  }

  @Route('GET /leagues/:league/devices')
  async devices({ viewer, params: { league }, query }: Call<'GET /leagues/:league/devices'>) {
    return this.views.devices(await this.access.open(league, viewer, 'moderator'), query);
  }
}
