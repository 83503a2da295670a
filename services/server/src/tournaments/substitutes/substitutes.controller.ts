import { Controller } from '@nestjs/common';
import type { SubstituteRequest } from '@tradecraft/contracts';
import { type Call, Route } from '../../platform/route';
import { type SheetContext, TournamentAccess } from '../tournament-access';
import { SubstituteViews } from './substitute-views';
import { Substitutes } from './substitutes';
import type { SubstituteRow } from './substitutes.tables';

@Controller()
export class SubstitutesController {
  constructor(
    private readonly substitutes: Substitutes,
    private readonly tournaments: TournamentAccess,
    private readonly views: SubstituteViews,
  ) {}

  @Route('GET /tournaments/:id/matches/:match/substitutes')
  async list({ viewer, params: { id, match } }: Call<'GET /tournaments/:id/matches/:match/substitutes'>) {
    return this.views.ofMatch(await this.tournaments.read(id, viewer), match);
  }

  @Route('POST /tournaments/:id/matches/:match/substitutes')
  async ask({
    viewer,
    params: { id, match },
    body,
  }: Call<'POST /tournaments/:id/matches/:match/substitutes'>) {
    const context = await this.tournaments.read(id, viewer);
    return this.view(context, await this.substitutes.ask(context, viewer.id, match, body.note ?? ''));
  }

  @Route('DELETE /tournaments/:id/substitutes/:request')
  async withdraw({ viewer, params: { id, request } }: Call<'DELETE /tournaments/:id/substitutes/:request'>) {
    await this.substitutes.withdraw(await this.tournaments.read(id, viewer), request);
  }

  @Route('PUT /tournaments/:id/substitutes/:request/acceptance')
  async accept({
    viewer,
    params: { id, request },
  }: Call<'PUT /tournaments/:id/substitutes/:request/acceptance'>) {
    const context = await this.tournaments.read(id, viewer);
    return this.view(context, await this.substitutes.accept(context, viewer.id, request));
  }

  @Route('DELETE /tournaments/:id/substitutes/:request/acceptance')
  async backOut({
    viewer,
    params: { id, request },
  }: Call<'DELETE /tournaments/:id/substitutes/:request/acceptance'>) {
    await this.substitutes.backOut(await this.tournaments.read(id, viewer), viewer.id, request);
  }

  private async view(context: SheetContext, row: SubstituteRow): Promise<SubstituteRequest> {
    return (await this.views.views(context, [row]))[0] as SubstituteRequest;
  }
}
