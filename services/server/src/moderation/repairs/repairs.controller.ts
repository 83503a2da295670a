import { Controller } from '@nestjs/common';
import { type Call, Route } from '../../platform/route';
import { Repairs } from './repairs';

@Controller()
export class RepairsController {
  constructor(private readonly repairs: Repairs) {}

  @Route('GET /games/:id/repairs')
  sheet({ viewer, params: { id: game } }: Call<'GET /games/:id/repairs'>) {
    return this.repairs.sheet(game, viewer);
  }

  @Route('POST /games/:id/chat/:line/hide')
  async hideLine({
    viewer,
    params: { id: game, line },
    body: { note },
  }: Call<'POST /games/:id/chat/:line/hide'>) {
    await this.repairs.hideLine(game, line, viewer, note);
  }
}
