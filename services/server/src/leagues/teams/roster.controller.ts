import { Controller } from '@nestjs/common';
import {
  ClaimLinks as ClaimLinkList,
  LEAGUE_LIMITS,
  message,
  type RosterPreview,
} from '@tradecraft/contracts';
import { csvLines, type CsvValue } from '@tradecraft/tabular';
import { makeExport } from '../../platform/capped-export';
import { type Call, Route } from '../../platform/route';
import { readUpload } from '../../platform/upload';
import { sendAttachment } from '../attachment';
import { Audited } from '../../audit/audited';
import { LeagueAccess } from '../league-access';
import { Squads, type Team } from '../squads';
import { ClaimLinks } from './claim-links';
import { readRosterFile, withText } from './roster-file';
import type { MergedRoster } from './roster-merge';
import { additions, RosterWriter } from './roster-writer';

function* rosterRows(teams: Team[], nameOf: (person: string) => string): Iterable<CsvValue[]> {
  yield ['Team', 'Player', 'Email', 'Role'];
  for (const { name, members } of teams)
    for (const { person, email, role } of members) yield [name, nameOf(person), email, role];
}

@Controller()
export class RosterController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly writer: RosterWriter,
    private readonly links: ClaimLinks,
    private readonly squads: Squads,
  ) {}

  @Route('POST /leagues/:league/roster/preview')
  async preview(call: Call<'POST /leagues/:league/roster/preview'>) {
    const file = await this.read(call);
    const roster = await this.writer.current(call.params.league);
    return withText({ ...file, ...(await roster.mergeFile(file)) });
  }

  @Route('POST /leagues/:league/roster')
  @Audited<RosterPreview>(({ newTeams, newPlayers }) =>
    newTeams + newPlayers > 0
      ? { action: 'roster-imported', summary: message('audit.rosterImported') }
      : undefined,
  )
  async import(call: Call<'POST /leagues/:league/roster'>) {
    const [{ league }, file] = [call.params, await this.read(call)];
    let stored!: MergedRoster;
    await this.writer.change(league, async (roster) =>
      additions(league, roster, (stored = await roster.mergeFile(file))),
    );
    return withText({ ...file, ...stored });
  }

  @Route('GET /leagues/:league/roster.csv')
  async export({ viewer, params: { league: id }, response }: Call<'GET /leagues/:league/roster.csv'>) {
    const { league } = await this.access.open(id, viewer, 'organiser');
    const teams = await this.squads.teams(id);
    const rows = rosterRows(teams, await this.squads.namesIn(teams));
    sendAttachment(response, `${league.name} roster`, 'csv', await makeExport(csvLines(rows)));
  }

  @Route('POST /leagues/:league/claim-links')
  @Audited<ClaimLinkList>(({ items }) =>
    items.length > 0
      ? {
          action: 'claim-links-issued',
          summary: message('audit.claimLinksIssued', { count: items.length }),
        }
      : undefined,
  )
  async claimLinks({ viewer, params: { league }, body: request }: Call<'POST /leagues/:league/claim-links'>) {
    return { items: await this.links.issueAll(await this.access.open(league, viewer, 'organiser'), request) };
  }

  private async read({ viewer, params: { league }, query, request }: Call<'POST /leagues/:league/roster'>) {
    await this.access.open(league, viewer, 'organiser');
    return readRosterFile({ file: await readUpload(request, LEAGUE_LIMITS.rosterBytes), options: query });
  }
}
