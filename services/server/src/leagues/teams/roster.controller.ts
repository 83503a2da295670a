import { Controller } from '@nestjs/common';
import { ClaimLinks as ClaimLinkList, LEAGUE_LIMITS, RosterPreview, message } from '@tradecraft/contracts';
import { readTeams, type Roster } from '@tradecraft/roster';
import { writeCsv } from '@tradecraft/tabular';
import type { Request } from 'express';
import { type Call, Route } from '../../platform/route';
import { readUpload } from '../../platform/upload';
import type { Viewer } from '../../platform/viewer';
import { sendAttachment } from '../attachment';
import { Audited } from '../../audit/audited';
import { LeagueAccess } from '../league-access';
import { ClaimLinks } from './claim-links';
import { additions, RosterWriter } from './roster-writer';

@Controller()
export class RosterController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly writer: RosterWriter,
    private readonly links: ClaimLinks,
  ) {}

  @Route('POST /leagues/:league/roster/preview')
  async preview({ viewer, params: { league }, request }: Call<'POST /leagues/:league/roster/preview'>) {
    const { teams, problems } = await this.read(league, viewer, request);
    return (await this.writer.current(league)).merge(teams, problems);
  }

  @Route('POST /leagues/:league/roster')
  @Audited(() => ({ action: 'roster-imported', summary: message('audit.rosterImported') }))
  async import({ viewer, params: { league }, request }: Call<'POST /leagues/:league/roster'>) {
    const { teams, problems } = await this.read(league, viewer, request);
    let stored!: RosterPreview;
    await this.writer.change(league, (roster) =>
      additions(league, roster, (stored = roster.merge(teams, problems))),
    );
    return stored;
  }

  @Route('GET /leagues/:league/roster.csv')
  async export({ viewer, params: { league: id }, response }: Call<'GET /leagues/:league/roster.csv'>) {
    const { league } = await this.access.open(id, viewer, 'organiser');
    const { teams, nameOf } = await this.writer.current(id);
    const rows = teams.flatMap(({ name, members }) =>
      members.map(({ person, email, role }) => [name, nameOf(person), email, role]),
    );
    sendAttachment(
      response,
      `${league.name} roster`,
      'csv',
      writeCsv([['Team', 'Player', 'Email', 'Role'], ...rows]),
    );
  }

  @Route('POST /leagues/:league/claim-links')
  @Audited<ClaimLinkList>(({ items }) => ({
    action: 'claim-links-issued',
    summary: message('audit.claimLinksIssued', { count: items.length }),
  }))
  async claimLinks({ viewer, params: { league }, body: request }: Call<'POST /leagues/:league/claim-links'>) {
    return { items: await this.links.issueAll(await this.access.open(league, viewer, 'organiser'), request) };
  }

  private async read(league: string, viewer: Viewer, request: Request): Promise<Roster> {
    await this.access.open(league, viewer, 'organiser');
    return readTeams(await readUpload(request, LEAGUE_LIMITS.rosterBytes));
  }
}
