import { Injectable } from '@nestjs/common';
import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MODE_INFO, type Judgement } from '@tradecraft/contracts';
import type { Precedent } from '@tradecraft/referee';
import { holdsKey, seatOf, uncoveredCards, type Game } from '@tradecraft/rules';
import { ClueReferee } from '../platform/clue-referee';
import { CheckClue, GetGameState } from './games.messages';
import { Precedents } from './games.ports';
import { noSuchGame, refusedByRules } from './refusals';

/** Puts a game's clues to the referee. It takes the public game, so no finding can depend on the key. */
@Injectable()
export class Judge {
  constructor(
    private readonly referee: ClueReferee,
    private readonly precedents: Precedents,
  ) {}

  precedentsFor({ fixture }: Game): Promise<readonly Precedent[]> {
    return this.precedents.of(fixture?.league ?? null);
  }

  check(game: Game, clue: string, precedents: readonly Precedent[] = []): Judgement {
    if (game.rules.referee === 'off') return { verdict: 'valid', findings: [] };

    // A picture that stands alone shows no word, so its label restricts nothing.
    const cards = uncoveredCards(game).filter((card) => !game.cards[card]?.description);
    const { verdict, findings } = this.referee.check({
      clue,
      board: cards.map((card) => game.cards[card]?.word ?? ''),
      language: game.pack.language,
      allow: game.rules.allow,
      precedents,
      columns: MODE_INFO[game.mode].columns,
    });
    return {
      verdict,
      findings: findings.map((finding) => ({ ...finding, card: cards[finding.card ?? -1] })),
    };
  }
}

@QueryHandler(CheckClue)
export class CheckClueHandler implements IQueryHandler<CheckClue> {
  constructor(
    private readonly queries: QueryBus,
    private readonly judge: Judge,
  ) {}

  async execute({ game: id, viewer, word }: CheckClue): Promise<Judgement> {
    const state = await this.queries.execute(new GetGameState(id));
    if (!state) throw noSuchGame();
    const seat = seatOf(state.game, viewer?.id ?? null);
    if (!seat || !holdsKey(seat)) throw refusedByRules({ code: 'not-your-role' });
    if (state.game.status !== 'playing') throw refusedByRules({ code: 'not-playing' });
    return this.judge.check(state.game, word, await this.judge.precedentsFor(state.game));
  }
}
