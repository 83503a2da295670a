import { Controller } from '@nestjs/common';
import { LeagueAccess } from '../../leagues/league-access';
import { type Call, Route } from '../../platform/route';
import { Figures } from './figures';

@Controller()
export class FiguresController {
  constructor(
    private readonly leagues: LeagueAccess,
    private readonly figures: Figures,
  ) {}

  @Route('GET /moderation-figures')
  async read({ viewer, query: { league, days } }: Call<'GET /moderation-figures'>) {
    await this.leagues.open(league, viewer, 'organiser');
    return this.figures.of(viewer, league, days);
  }
}
