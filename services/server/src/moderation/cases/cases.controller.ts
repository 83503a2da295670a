import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { CaseFile, CaseQueue, ScopeQuery } from '@tradecraft/contracts';
import { forbidden } from '../../platform/refusal';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { ListOpenCases } from '../moderation.messages';
import { requireStaff } from '../scope';
import { CaseFiles } from './case-files';

@ApiTags('Moderation')
@Controller('cases')
export class CasesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly files: CaseFiles,
  ) {}

  @Get()
  @Route('person', 'The open cases that the caller may hear, blocking ones first', CaseQueue)
  async queue(
    @Caller() viewer: Viewer,
    @Query({ schema: ScopeQuery }) { league }: ScopeQuery,
  ): Promise<CaseQueue> {
    if (league) requireStaff(viewer, league);
    if (viewer.grants.length === 0)
      throw forbidden('The desk is for moderators and organisers. An admin can grant the role.');
    return { items: await this.queries.execute(new ListOpenCases(viewer, league)) };
  }

  @Get(':id')
  @Route('person', 'A case, with the board at its clue, the findings and similar rulings', CaseFile)
  file(@Caller() viewer: Viewer, @IdParam() id: string): Promise<CaseFile> {
    return this.files.open(id, viewer);
  }
}
