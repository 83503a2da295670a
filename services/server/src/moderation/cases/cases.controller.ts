import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Call, Route } from '../../platform/route';
import { ListOpenCases } from '../moderation.messages';
import { requireDesk } from '../scope';
import { CaseFiles } from './case-files';
import { ReviewSheets } from './review-sheets';

@Controller()
export class CasesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly files: CaseFiles,
    private readonly reviews: ReviewSheets,
  ) {}

  @Route('GET /cases')
  async queue({ viewer, query: { league, list } }: Call<'GET /cases'>) {
    requireDesk(viewer, league);
    return { items: await this.queries.execute(new ListOpenCases(viewer, league, list)) };
  }

  @Route('GET /cases/:id')
  file({ viewer, params: { id } }: Call<'GET /cases/:id'>) {
    return this.files.open(id, viewer);
  }

  @Route('GET /games/:id/clues/:clue/review')
  review({ viewer, params: { id, clue } }: Call<'GET /games/:id/clues/:clue/review'>) {
    return this.reviews.open(id, clue, viewer);
  }
}
