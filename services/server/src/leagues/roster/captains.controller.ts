import { Controller } from '@nestjs/common';
import { type LeagueTeam, message, type TeamRoster } from '@tradecraft/contracts';
import { Audited, changing } from '../../audit/audited';
import { forbidden } from '../../platform/refusal';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { isCaptainOf, LeagueAccess, type LeagueContext, requireCaptain } from '../league-access';
import { Squads } from '../squads';
import { Captaincy } from './captaincy';
import { Invitations } from './invitations';
import { RosterChangeViews } from './roster-change-views';

@Controller()
export class CaptainsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly captaincy: Captaincy,
    private readonly invitations: Invitations,
    private readonly squads: Squads,
    private readonly views: RosterChangeViews,
  ) {}

  @Route('GET /leagues/:league/teams/:team/roster')
  async roster({ viewer, params: { league, team } }: Call<'GET /leagues/:league/teams/:team/roster'>) {
    const context = await this.access.open(league, viewer);
    if (!context.you.organiser && context.you.team?.id !== team)
      throw forbidden(message('refusal.clubs.teamOnly'));
    await this.squads.team(league, team);
    return this.rosterOf(context, team);
  }

  @Route('PUT /leagues/:league/teams/:team/invitation')
  async invite({ viewer, params: { league, team } }: Call<'PUT /leagues/:league/teams/:team/invitation'>) {
    const context = await this.asCaptain(league, team, viewer);
    await this.invitations.renew(league, team);
    return this.rosterOf(context, team);
  }

  @Route('DELETE /leagues/:league/teams/:team/invitation')
  async stopInviting({
    viewer,
    params: { league, team },
  }: Call<'DELETE /leagues/:league/teams/:team/invitation'>) {
    const context = await this.asCaptain(league, team, viewer);
    await this.invitations.close(league, team);
    return this.rosterOf(context, team);
  }

  @Route('PUT /leagues/:league/teams/:team/captain')
  @Audited<LeagueTeam>(({ name }) => ({
    action: 'captain-named',
    summary: message('audit.captainNamed', { team: name }),
  }))
  async handOn({ viewer, params: { league, team }, body }: Call<'PUT /leagues/:league/teams/:team/captain'>) {
    const context = await this.asCaptain(league, team, viewer);
    return changing(
      () => this.squads.view(context, team),
      () => this.captaincy.handOn(context, team, body.person),
    );
  }

  @Route('GET /invitations/:token')
  invitation({ viewer, params: { token } }: Call<'GET /invitations/:token'>) {
    return this.invitations.show(token, viewer);
  }

  @Route('POST /invitations/:token')
  async accept({ viewer, params: { token } }: Call<'POST /invitations/:token'>) {
    await this.invitations.accept(token, viewer);
    return this.invitations.show(token, viewer);
  }

  private async asCaptain(league: string, team: string, viewer: Viewer): Promise<LeagueContext> {
    const context = await this.access.open(league, viewer);
    requireCaptain(context, team);
    await this.squads.team(league, team);
    return context;
  }

  private async rosterOf(context: LeagueContext, team: string): Promise<TeamRoster> {
    const leads = context.you.organiser || isCaptainOf(context, team);
    return {
      invitePath: leads ? await this.invitations.pathOf(team) : null,
      changes: await this.views.ofTeam(team),
    };
  }
}
