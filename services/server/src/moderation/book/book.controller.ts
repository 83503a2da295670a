import { Controller } from '@nestjs/common';
import { Disclosure } from '../../access/disclosure';
import { Precedents } from '../../games/games.ports';
import { ClueReferee } from '../../platform/clue-referee';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { BookLookUp } from './look-up';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

@Controller()
export class BookController {
  constructor(
    private readonly disclosure: Disclosure,
    private readonly precedents: Precedents,
    private readonly rulings: Rulings,
    private readonly pairs: Pairs,
    private readonly lookUp: BookLookUp,
    private readonly referee: ClueReferee,
  ) {}

  @Route('GET /precedents')
  async search({ viewer, query }: Call<'GET /precedents'>) {
    await this.disclosure.admitToLeague(query.league, viewer);
    return this.rulings.search(query);
  }

  @Route('GET /precedents/pairs')
  async listPairs({ viewer, query }: Call<'GET /precedents/pairs'>) {
    await this.disclosure.admitToLeague(query.league, viewer);
    return this.pairs.list(query);
  }

  @Route('POST /precedents/pairs')
  async putPair({ viewer, body: pair }: Call<'POST /precedents/pairs'>) {
    await this.disclosure.admitToLeague(pair.league, viewer);
    return this.pairs.put(viewer, pair);
  }

  @Route('DELETE /precedents/pairs/:id')
  async removePair({ viewer, params: { id } }: Call<'DELETE /precedents/pairs/:id'>) {
    await this.pairs.remove(viewer, id);
  }

  @Route('POST /games/:id/precedent-checks')
  @Spends('messages')
  lookUpClue({ viewer, params: { id }, body: { word } }: Call<'POST /games/:id/precedent-checks'>) {
    return this.lookUp.inPlay(id, viewer, word);
  }

  @Route('POST /clue-checks')
  async tryClue({ viewer, body: { league, ...trial } }: Call<'POST /clue-checks'>) {
    await this.disclosure.admitToLeague(league, viewer);
    const precedents = await this.precedents.of(league ?? null);
    return this.referee.check({ ...trial, precedents });
  }
}
