import { Controller } from '@nestjs/common';
import { message, type SeasonView } from '@tradecraft/contracts';
import { Audited, changing } from '../audit/audited';
import { LeagueAccess, requireCaptain } from '../leagues/league-access';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { SeasonDrafts } from './season-drafts';
import { SeasonStarter } from './season-starter';
import { SeasonViews } from './season-views';

type Deed = 'Drafted' | 'Adopted' | 'Changed' | 'TeamsPlaced' | 'Started';

const AuditedAs = (action: string, deed: Deed) =>
  Audited<SeasonView>(({ name: season }) => ({
    action,
    summary: message(`audit.season${deed}`, { season }),
  }));

@Controller()
export class SeasonsController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly drafts: SeasonDrafts,
    private readonly starter: SeasonStarter,
    private readonly views: SeasonViews,
  ) {}

  @Route('GET /leagues/:league/seasons')
  async list({ viewer, params: { league } }: Call<'GET /leagues/:league/seasons'>) {
    return { items: await this.views.list(await this.access.open(league, viewer)) };
  }

  @Route('POST /leagues/:league/seasons')
  @AuditedAs('season-drafted', 'Drafted')
  async create({ viewer, params: { league }, body }: Call<'POST /leagues/:league/seasons'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return this.views.view(context, await this.drafts.create(context, body));
  }

  @Route('POST /leagues/:league/adopted-seasons')
  @AuditedAs('season-adopted', 'Adopted')
  async adopt({ viewer, params: { league }, body }: Call<'POST /leagues/:league/adopted-seasons'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return this.views.view(context, await this.drafts.adopt(context, body));
  }

  @Route('POST /leagues/:league/next-season')
  @AuditedAs('season-drafted', 'Drafted')
  async next({ viewer, params: { league }, body }: Call<'POST /leagues/:league/next-season'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return this.views.view(context, await this.drafts.copyLast(context, body.name));
  }

  @Route('GET /leagues/:league/seasons/:season')
  async show({ viewer, params: { league, season } }: Call<'GET /leagues/:league/seasons/:season'>) {
    return this.views.view(await this.access.open(league, viewer), season);
  }

  @Route('PATCH /leagues/:league/seasons/:season')
  @AuditedAs('season-changed', 'Changed')
  async change({ viewer, params, body }: Call<'PATCH /leagues/:league/seasons/:season'>) {
    const { context, season, look } = await this.asOrganiser(params, viewer);
    return changing(look, () => this.drafts.change(context, season, body));
  }

  @Route('DELETE /leagues/:league/seasons/:season')
  @Audited(() => ({ action: 'season-discarded', summary: message('audit.seasonDiscarded') }))
  async discard({ viewer, params }: Call<'DELETE /leagues/:league/seasons/:season'>) {
    await this.drafts.discard((await this.asOrganiser(params, viewer)).season);
  }

  @Route('PUT /leagues/:league/seasons/:season/teams/:team/answer')
  @AuditedAs('season-answered', 'TeamsPlaced')
  async answer({
    viewer,
    params: { league, season, team },
    body,
  }: Call<'PUT /leagues/:league/seasons/:season/teams/:team/answer'>) {
    const context = await this.access.open(league, viewer);
    requireCaptain(context, team);
    await this.drafts.answer(await this.views.find(league, season), team, body.plays);
    return this.views.view(context, season);
  }

  @Route('PATCH /leagues/:league/seasons/:season/teams')
  @AuditedAs('season-teams-placed', 'TeamsPlaced')
  async place({ viewer, params, body }: Call<'PATCH /leagues/:league/seasons/:season/teams'>) {
    const { season, look } = await this.asOrganiser(params, viewer);
    return changing(look, () => this.drafts.place(season, body));
  }

  @Route('POST /leagues/:league/seasons/:season/start')
  @AuditedAs('season-started', 'Started')
  async start({ viewer, params, body }: Call<'POST /leagues/:league/seasons/:season/start'>) {
    const { context, season, look } = await this.asOrganiser(params, viewer);
    await this.starter.start(context, season, body.preview);
    return look();
  }

  private async asOrganiser({ league, season }: { league: string; season: string }, viewer: Viewer) {
    const context = await this.access.open(league, viewer, 'organiser');
    return {
      context,
      season: await this.views.find(league, season),
      look: () => this.views.view(context, season),
    };
  }
}
