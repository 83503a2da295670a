import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  ClaimLink,
  LeagueTeam,
  MemberChanges,
  NewMember,
  NewTeam,
  pageOf,
  SearchQuery,
  TeamChanges,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { readCursor, toPage } from '../../platform/paging';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { Audited } from '../audited';
import { LeagueAccess } from '../league-access';
import { matcher } from '../search';
import { Squads } from '../squads';
import { ClaimLinks } from './claim-links';
import { RosterWriter } from './roster-writer';
import { TeamEditor } from './team-editor';

const League = () => IdParam('league');
const Team = () => IdParam('team');
const Person = () => IdParam('person');

@ApiTags('Teams')
@Controller('leagues/:league/teams')
export class TeamsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly editor: TeamEditor,
    private readonly links: ClaimLinks,
    private readonly roster: RosterWriter,
  ) {}

  @Get()
  @Route('anyone', "A league's teams, by name", pageOf(LeagueTeam))
  async list(
    @Caller() viewer: Viewer | null,
    @League() league: string,
    @Query({ schema: SearchQuery }) { q, cursor, limit }: SearchQuery,
  ) {
    const visit = await this.access.open(league, viewer);
    const from = readCursor(cursor, z.int().min(0)) ?? 0;
    const { teams, nameOf } = await this.roster.current(league);
    const matches = matcher(q);
    const found = teams.filter(({ name, members }) =>
      matches(name, ...members.map(({ person }) => nameOf(person))),
    );
    const { items, next } = toPage(found.slice(from), limit, () => from + limit);
    return { items: await this.squads.views(visit, items), next };
  }

  @Post()
  @Route('person', 'Add a team', LeagueTeam)
  @Audited<LeagueTeam>(({ name }) => ({ action: 'team-added', summary: `Added the team ${name}` }))
  async create(@Caller() viewer: Viewer, @League() league: string, @Body({ schema: NewTeam }) team: NewTeam) {
    const visit = await this.access.open(league, viewer, 'organiser');
    return this.squads.view(visit, await this.editor.create(league, team));
  }

  @Get(':team')
  @Route('anyone', 'A team and its players', LeagueTeam)
  async show(@Caller() viewer: Viewer | null, @League() league: string, @Team() team: string) {
    return this.squads.view(await this.access.open(league, viewer), team);
  }

  @Patch(':team')
  @Route('person', 'Rename a team', LeagueTeam)
  @Audited<LeagueTeam>(({ name }) => ({ action: 'team-renamed', summary: `Renamed a team to ${name}` }))
  rename(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Body({ schema: TeamChanges }) { name }: TeamChanges,
  ) {
    return this.edit(viewer, league, team, () => this.editor.rename(league, team, name));
  }

  @Delete(':team')
  @Route('person', 'Remove a team that is in no tournament')
  @Audited(() => ({ action: 'team-removed', summary: 'Removed a team' }))
  async remove(@Caller() viewer: Viewer, @League() league: string, @Team() team: string) {
    await this.access.open(league, viewer, 'organiser');
    await this.editor.remove(league, team);
    return {};
  }

  @Post(':team/members')
  @Route('person', 'Add a player', LeagueTeam)
  @Audited<LeagueTeam>(({ name }) => ({ action: 'player-added', summary: `Added a player to ${name}` }))
  addMember(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Body({ schema: NewMember }) member: NewMember,
  ) {
    return this.edit(viewer, league, team, () => this.editor.addMember(league, team, member));
  }

  @Patch(':team/members/:person')
  @Route('person', "Change a player's role, or transfer them", LeagueTeam)
  @Audited<LeagueTeam, MemberChanges>(({ name }, { team }) => ({
    action: 'player-changed',
    summary: team ? `Transferred a player from ${name}` : `Changed a player of ${name}`,
  }))
  changeMember(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Person() person: string,
    @Body({ schema: MemberChanges }) changes: MemberChanges,
  ) {
    return this.edit(viewer, league, team, () => this.editor.changeMember(league, team, person, changes));
  }

  @Delete(':team/members/:person')
  @Route('person', 'Remove a player', LeagueTeam)
  @Audited<LeagueTeam>(({ name }) => ({ action: 'player-removed', summary: `Removed a player from ${name}` }))
  removeMember(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Person() person: string,
  ) {
    return this.edit(viewer, league, team, () => this.editor.removeMember(league, team, person));
  }

  @Post(':team/members/:person/claim-link')
  @Route('person', 'Make the single-use link with which a player claims their place', ClaimLink)
  @Audited(() => ({ action: 'claim-link-issued', summary: 'Issued a claim link' }))
  async issueLink(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Person() person: string,
  ) {
    return this.links.issue(await this.access.open(league, viewer), team, person);
  }

  @Delete(':team/members/:person/claim-link')
  @Route('person', "Revoke a player's unused link", LeagueTeam)
  @Audited(() => ({ action: 'claim-link-revoked', summary: 'Revoked a claim link' }))
  async revokeLink(
    @Caller() viewer: Viewer,
    @League() league: string,
    @Team() team: string,
    @Person() person: string,
  ) {
    const visit = await this.access.open(league, viewer);
    await this.links.revoke(visit, team, person);
    return this.squads.view(visit, team);
  }

  private async edit(viewer: Viewer, league: string, team: string, change: () => Promise<void>) {
    const visit = await this.access.open(league, viewer, 'organiser');
    await change();
    return this.squads.view(visit, team);
  }
}
