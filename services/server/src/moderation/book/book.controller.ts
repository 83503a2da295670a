import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import {
  CluePair,
  ClueTrial,
  Judgement,
  NewCluePair,
  pageOf,
  PairQuery,
  PastRuling,
  PrecedentQuery,
} from '@tradecraft/contracts';
import { ClueReferee } from '../../platform/clue-referee';
import { Caller, IdParam, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { GetPrecedents } from '../moderation.messages';
import { admitToScope } from '../scope';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

@ApiTags('Moderation')
@Controller()
export class BookController {
  constructor(
    private readonly queries: QueryBus,
    private readonly rulings: Rulings,
    private readonly pairs: Pairs,
    private readonly referee: ClueReferee,
  ) {}

  @Get('precedents')
  @Route('anyone', "Search moderators' rulings in finished games", pageOf(PastRuling))
  async search(@Caller() viewer: Viewer | null, @Query({ schema: PrecedentQuery }) query: PrecedentQuery) {
    await admitToScope(this.queries, viewer, query.league);
    return this.rulings.search(query);
  }

  @Get('precedents/pairs')
  @Route('anyone', 'The allowed and banned clue-word pairs', pageOf(CluePair))
  async listPairs(@Caller() viewer: Viewer | null, @Query({ schema: PairQuery }) query: PairQuery) {
    await admitToScope(this.queries, viewer, query.league);
    return this.pairs.list(query);
  }

  @Post('precedents/pairs')
  @Route('person', 'Allow or ban a clue with a word', CluePair)
  async putPair(@Caller() viewer: Viewer, @Body({ schema: NewCluePair }) pair: NewCluePair) {
    await admitToScope(this.queries, viewer, pair.league);
    return this.pairs.put(viewer, pair);
  }

  @Delete('precedents/pairs/:id')
  @Route('person', 'Leave a pair to the referee again')
  async removePair(@Caller() viewer: Viewer, @IdParam() id: string) {
    await this.pairs.remove(viewer, id);
    return {};
  }

  @Post('clue-checks')
  @Route('anyone', 'Try a clue against any words', Judgement)
  async tryClue(
    @Caller() viewer: Viewer | null,
    @Body({ schema: ClueTrial }) { league, ...trial }: ClueTrial,
  ): Promise<Judgement> {
    await admitToScope(this.queries, viewer, league);
    const precedents = await this.queries.execute(new GetPrecedents(league ?? null, trial.clue));
    return this.referee.check({ ...trial, precedents });
  }
}
