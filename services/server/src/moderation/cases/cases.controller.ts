import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { forbidden } from '../../platform/refusal';
import { type Call, Route } from '../../platform/route';
import { ListOpenCases } from '../moderation.messages';
import { requireStaff } from '../scope';
import { CaseFiles } from './case-files';

@Controller()
export class CasesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly files: CaseFiles,
  ) {}

  @Route('GET /cases')
  async queue({ viewer, query: { league } }: Call<'GET /cases'>) {
    if (league) requireStaff(viewer, league);
    if (viewer.grants.length === 0) throw forbidden(message('refusal.moderation.deskIsForStaff'));
    return { items: await this.queries.execute(new ListOpenCases(viewer, league)) };
  }

  @Route('GET /cases/:id')
  file({ viewer, params: { id } }: Call<'GET /cases/:id'>) {
    return this.files.open(id, viewer);
  }
}
