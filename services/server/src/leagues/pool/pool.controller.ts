import { Controller } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { Audited, changing } from '../../audit/audited';
import { type Call, Route } from '../../platform/route';
import { LeagueAccess } from '../league-access';
import { Pool } from './pool';

@Controller()
export class PoolController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly pool: Pool,
  ) {}

  @Route('GET /leagues/:league/pool')
  async show({ viewer, params: { league } }: Call<'GET /leagues/:league/pool'>) {
    return this.pool.view(await this.access.open(league, viewer));
  }

  @Route('PUT /leagues/:league/pool')
  async join({ viewer, params: { league }, body: entry }: Call<'PUT /leagues/:league/pool'>) {
    const context = await this.access.open(league, viewer);
    await this.pool.join(league, viewer, entry);
    return this.pool.view(context);
  }

  @Route('POST /leagues/:league/pool/:person/approval')
  @Audited(() => ({ action: 'pool-approved', summary: message('audit.poolApproved') }))
  async approve({ viewer, params: { league, person } }: Call<'POST /leagues/:league/pool/:person/approval'>) {
    const context = await this.access.open(league, viewer, 'organiser');
    return changing(
      () => this.pool.view(context),
      () => this.pool.approve(league, person, viewer.id),
    );
  }

  @Route('DELETE /leagues/:league/pool/:person')
  @Audited(() => ({ action: 'pool-removed', summary: message('audit.poolRemoved') }))
  async remove({ viewer, params: { league, person } }: Call<'DELETE /leagues/:league/pool/:person'>) {
    // Whoever still awaits approval can't open a private league, but may take their name back.
    if (person !== viewer.id || !(await this.pool.entryOf(league, person)))
      await this.access.open(league, viewer, person === viewer.id ? undefined : 'organiser');
    await this.pool.remove(league, person, viewer.id);
  }
}
