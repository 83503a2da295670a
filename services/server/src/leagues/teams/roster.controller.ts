import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiProduces, ApiTags } from '@nestjs/swagger';
import {
  ClaimLinks as ClaimLinkList,
  ClaimLinksRequest,
  LEAGUE_LIMITS,
  RosterPreview,
} from '@tradecraft/contracts';
import { readTeams, type Roster } from '@tradecraft/roster';
import { writeCsv } from '@tradecraft/tabular';
import type { Request } from 'express';
import { Caller, IdParam, Route } from '../../platform/route';
import { readUpload } from '../../platform/upload';
import type { Viewer } from '../../platform/viewer';
import { attachment } from '../attachment';
import { Audited } from '../audited';
import { LeagueAccess } from '../league-access';
import { ClaimLinks } from './claim-links';
import { additions, RosterWriter } from './roster-writer';

const FILE = { schema: { type: 'string', format: 'binary' }, description: 'CSV, TSV, xlsx or pasted cells' };

@ApiTags('Teams')
@Controller('leagues/:league')
export class RosterController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly writer: RosterWriter,
    private readonly links: ClaimLinks,
  ) {}

  @Post('roster/preview')
  @Route('person', 'See what importing a roster would add, and its problems', RosterPreview)
  @ApiConsumes('application/octet-stream')
  @ApiBody(FILE)
  async preview(@Caller() viewer: Viewer, @IdParam('league') league: string, @Req() request: Request) {
    const { teams, problems } = await this.read(league, viewer, request);
    return (await this.writer.current(league)).merge(teams, problems);
  }

  @Post('roster')
  @Route('person', 'Import a roster, whole or not at all', RosterPreview)
  @Audited(() => ({ action: 'roster-imported', summary: 'Imported a roster' }))
  @ApiConsumes('application/octet-stream')
  @ApiBody(FILE)
  async import(@Caller() viewer: Viewer, @IdParam('league') league: string, @Req() request: Request) {
    const { teams, problems } = await this.read(league, viewer, request);
    let stored: RosterPreview | undefined;
    await this.writer.change(league, (roster) =>
      additions(league, roster, (stored = roster.merge(teams, problems))),
    );
    return stored;
  }

  @Get('roster.csv')
  @Route('person', 'The roster, as an import reads it')
  @ApiProduces('text/csv')
  async export(@Caller() viewer: Viewer, @IdParam('league') id: string) {
    const { league } = await this.access.open(id, viewer, 'organiser');
    const { teams, nameOf } = await this.writer.current(id);
    const rows = teams.flatMap(({ name, members }) =>
      members.map(({ person, email, role }) => [name, nameOf(person), email, role]),
    );
    return attachment(
      `${league.name} roster`,
      'csv',
      writeCsv([['Team', 'Player', 'Email', 'Role'], ...rows]),
    );
  }

  @Post('claim-links')
  @Route('person', 'Make a link for each unclaimed place', ClaimLinkList)
  @Audited<ClaimLinkList>(({ items }) => ({
    action: 'claim-links-issued',
    summary: `Issued claim links: ${items.length}`,
  }))
  async claimLinks(
    @Caller() viewer: Viewer,
    @IdParam('league') league: string,
    @Body({ schema: ClaimLinksRequest }) request: ClaimLinksRequest,
  ) {
    return { items: await this.links.issueAll(await this.access.open(league, viewer, 'organiser'), request) };
  }

  private async read(league: string, viewer: Viewer, request: Request): Promise<Roster> {
    await this.access.open(league, viewer, 'organiser');
    return readTeams(await readUpload(request, LEAGUE_LIMITS.rosterBytes));
  }
}
