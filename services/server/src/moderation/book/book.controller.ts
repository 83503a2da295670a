import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ClueReferee } from '../../platform/clue-referee';
import { type Call, Route } from '../../platform/route';
import { GetPrecedents } from '../moderation.messages';
import { admitToScope } from '../scope';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

@Controller()
export class BookController {
  constructor(
    private readonly queries: QueryBus,
    private readonly rulings: Rulings,
    private readonly pairs: Pairs,
    private readonly referee: ClueReferee,
  ) {}

  @Route('GET /precedents')
  async search({ viewer, query }: Call<'GET /precedents'>) {
    await admitToScope(this.queries, viewer, query.league);
    return this.rulings.search(query);
  }

  @Route('GET /precedents/pairs')
  async listPairs({ viewer, query }: Call<'GET /precedents/pairs'>) {
    await admitToScope(this.queries, viewer, query.league);
    return this.pairs.list(query);
  }

  @Route('POST /precedents/pairs')
  async putPair({ viewer, body: pair }: Call<'POST /precedents/pairs'>) {
    await admitToScope(this.queries, viewer, pair.league);
    return this.pairs.put(viewer, pair);
  }

  @Route('DELETE /precedents/pairs/:id')
  async removePair({ viewer, params: { id } }: Call<'DELETE /precedents/pairs/:id'>) {
    await this.pairs.remove(viewer, id);
  }

  @Route('POST /clue-checks')
  async tryClue({ viewer, body: { league, ...trial } }: Call<'POST /clue-checks'>) {
    await admitToScope(this.queries, viewer, league);
    const precedents = await this.queries.execute(new GetPrecedents(league ?? null, trial.clue));
    return this.referee.check({ ...trial, precedents });
  }
}
