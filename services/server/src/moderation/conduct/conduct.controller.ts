import { Controller } from '@nestjs/common';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { requireDesk } from '../scope';
import { Members } from './members';
import { PlayerFiles } from './player-files';
import { Reporting } from './reporting';
import { Reports } from './reports';

@Controller()
export class ConductController {
  constructor(
    private readonly reporting: Reporting,
    private readonly reports: Reports,
    private readonly files: PlayerFiles,
    private readonly members: Members,
  ) {}

  @Route('POST /games/:id/reports')
  @Spends('reports')
  reportGame({ viewer, params: { id }, body }: Call<'POST /games/:id/reports'>) {
    return this.reporting.ofGame(viewer, id, body);
  }

  @Route('POST /people/:id/reports')
  @Spends('reports')
  reportPerson({ viewer, params: { id }, body }: Call<'POST /people/:id/reports'>) {
    return this.reporting.ofPerson(viewer, id, body);
  }

  @Route('GET /reports')
  list({ viewer, query }: Call<'GET /reports'>) {
    requireDesk(viewer, query.league);
    return this.reports.list(viewer, query);
  }

  @Route('POST /reports/:id/outcome')
  async close({ viewer, params: { id }, body }: Call<'POST /reports/:id/outcome'>) {
    await this.reports.close(viewer, id, body);
  }

  @Route('GET /player-files')
  findFiles({ viewer, query }: Call<'GET /player-files'>) {
    requireDesk(viewer, query.league);
    return this.members.search(viewer, query);
  }

  @Route('GET /people/:id/file')
  file({ viewer, params: { id }, query: { league } }: Call<'GET /people/:id/file'>) {
    return this.files.open(viewer, league ?? null, id);
  }

  @Route('POST /people/:id/sanctions')
  async impose({ viewer, params: { id }, body }: Call<'POST /people/:id/sanctions'>) {
    await this.files.impose(viewer, id, body);
  }

  @Route('DELETE /sanctions/:id')
  async lift({ viewer, params: { id } }: Call<'DELETE /sanctions/:id'>) {
    await this.files.lift(viewer, id);
  }

  @Route('GET /me/conduct')
  own({ viewer }: Call<'GET /me/conduct'>) {
    return this.files.own(viewer);
  }
}
