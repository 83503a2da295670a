import { Controller } from '@nestjs/common';
import { LeagueTeam, matcher, MemberChanges, message } from '@tradecraft/contracts';
import { z } from 'zod';
import { readCursor, toPage } from '../../platform/paging';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { Audited, changing } from '../../audit/audited';
import { LeagueAccess } from '../league-access';
import { Squads } from '../squads';
import { ClaimLinks } from './claim-links';
import { RosterWriter } from './roster-writer';
import { TeamEditor } from './team-editor';

@Controller()
export class TeamsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly editor: TeamEditor,
    private readonly links: ClaimLinks,
    private readonly roster: RosterWriter,
  ) {}

  @Route('GET /leagues/:league/teams')
  async list({
    viewer,
    params: { league },
    query: { q, cursor, limit },
  }: Call<'GET /leagues/:league/teams'>) {
    const context = await this.access.open(league, viewer);
    const from = readCursor(cursor, z.int().min(0)) ?? 0;
    const { teams, nameOf } = await this.roster.current(league);
    const matches = matcher(q);
    const found = teams.filter(({ name, members }) =>
      matches(name, ...members.map(({ person }) => nameOf(person))),
    );
    const { items, next } = toPage(found.slice(from), limit, () => from + limit);
    return { items: await this.squads.views(context, items), next };
  }

  @Route('POST /leagues/:league/teams')
  @Audited<LeagueTeam>(({ name }) => ({
    action: 'team-added',
    summary: message('audit.teamAdded', { team: name }),
  }))
  async create({ viewer, params: { league }, body: team }: Call<'POST /leagues/:league/teams'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return this.squads.view(context, await this.editor.create(league, team));
  }

  @Route('GET /leagues/:league/teams/:team')
  async show({ viewer, params: { league, team } }: Call<'GET /leagues/:league/teams/:team'>) {
    return this.squads.view(await this.access.open(league, viewer), team);
  }

  @Route('PATCH /leagues/:league/teams/:team')
  @Audited<LeagueTeam>(({ name }) => ({
    action: 'team-renamed',
    summary: message('audit.teamRenamed', { team: name }),
  }))
  rename({ viewer, params: { league, team }, body: { name } }: Call<'PATCH /leagues/:league/teams/:team'>) {
    return this.edit(viewer, league, team, () => this.editor.rename(league, team, name));
  }

  @Route('DELETE /leagues/:league/teams/:team')
  @Audited(() => ({ action: 'team-removed', summary: message('audit.teamRemoved') }))
  async remove({ viewer, params: { league, team } }: Call<'DELETE /leagues/:league/teams/:team'>) {
    await this.access.open(league, viewer, 'organiser');
    await this.editor.remove(league, team);
  }

  @Route('POST /leagues/:league/teams/:team/members')
  @Audited<LeagueTeam>(({ name }) => ({
    action: 'player-added',
    summary: message('audit.playerAdded', { team: name }),
  }))
  addMember({
    viewer,
    params: { league, team },
    body: member,
  }: Call<'POST /leagues/:league/teams/:team/members'>) {
    return this.edit(viewer, league, team, () => this.editor.addMember(league, team, member));
  }

  @Route('PATCH /leagues/:league/teams/:team/members/:person')
  @Audited<LeagueTeam, MemberChanges>(({ name }, { team }) => ({
    action: 'player-changed',
    summary: team
      ? message('audit.playerTransferred', { team: name })
      : message('audit.playerChanged', { team: name }),
  }))
  changeMember({
    viewer,
    params: { league, team, person },
    body: changes,
  }: Call<'PATCH /leagues/:league/teams/:team/members/:person'>) {
    return this.edit(viewer, league, team, () => this.editor.changeMember(league, team, person, changes));
  }

  @Route('DELETE /leagues/:league/teams/:team/members/:person')
  @Audited<LeagueTeam>(({ name }) => ({
    action: 'player-removed',
    summary: message('audit.playerRemoved', { team: name }),
  }))
  removeMember({
    viewer,
    params: { league, team, person },
  }: Call<'DELETE /leagues/:league/teams/:team/members/:person'>) {
    return this.edit(viewer, league, team, () => this.editor.removeMember(league, team, person));
  }

  @Route('POST /leagues/:league/teams/:team/members/:person/claim-link')
  @Audited(() => ({ action: 'claim-link-issued', summary: message('audit.claimLinkIssued') }))
  async issueLink({
    viewer,
    params: { league, team, person },
  }: Call<'POST /leagues/:league/teams/:team/members/:person/claim-link'>) {
    return this.links.issue(await this.access.open(league, viewer), team, person);
  }

  @Route('DELETE /leagues/:league/teams/:team/members/:person/claim-link')
  @Audited(() => ({ action: 'claim-link-revoked', summary: message('audit.claimLinkRevoked') }))
  async revokeLink({
    viewer,
    params: { league, team, person },
  }: Call<'DELETE /leagues/:league/teams/:team/members/:person/claim-link'>) {
    const context = await this.access.open(league, viewer);
    return changing(
      () => this.squads.view(context, team),
      () => this.links.revoke(context, team, person),
    );
  }

  private async edit(viewer: Viewer, league: string, team: string, change: () => Promise<void>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(() => this.squads.view(context, team), change);
  }
}
