import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { BookOnClue, GameView } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { GetGame } from '../../games/games.messages';
import { refusedByRules } from '../../games/refusals';
import { scopeOf } from '../../platform/scope';
import type { Viewer } from '../../platform/viewer';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

/** Finds what the book says of a clue on a board. It reads only the words, so nothing in it depends on the key. */
@Injectable()
export class BookLookUp {
  constructor(
    private readonly queries: QueryBus,
    private readonly rulings: Rulings,
    private readonly pairs: Pairs,
  ) {}

  async inPlay(game: string, viewer: Viewer, clue: string): Promise<BookOnClue> {
    const view = await this.queries.execute(new GetGame(game, viewer));
    if (view.audience === 'public') throw refusedByRules({ code: 'not-your-role' });
    return this.onBoard(view, clue);
  }

  async onBoard({ id, fixture, cards }: GameView, clue: string): Promise<BookOnClue> {
    if (!clue) return { rulings: [], pairs: [] };
    const league = fixture?.league ?? null;
    const board = cards
      .filter((card) => !card.revealed && !card.description)
      .map(({ word }) => foldWord(word));
    const [rulings, pairs] = await Promise.all([
      this.rulings.standingOn(scopeOf(league), clue, board),
      this.pairs.on(league, clue, board),
    ]);
    return { rulings: rulings.filter(({ game }) => game !== id), pairs };
  }
}
