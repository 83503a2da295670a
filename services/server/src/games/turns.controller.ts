import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { DAY_SECONDS, LIMITS } from '@tradecraft/contracts';
import { peopleIn, summaryOf, waitsIn } from '@tradecraft/rules';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { type Call, Route } from '../platform/route';
import { selectBoards, stateOf } from './board-rows';
import { GameViews } from './game-views';

/** A game with no clock never ends by itself, and would head the home page for ever. */
const LEFT_AFTER_MS = 7 * DAY_SECONDS * 1000;
const MOST_GAMES_READ = 1000;

@Controller()
export class TurnsController {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly views: GameViews,
  ) {}

  @Route('GET /me/turns')
  async list({ viewer }: Call<'GET /me/turns'>) {
    const rows = await selectBoards(this.db)
      .innerJoin('board_people', 'board_people.game', 'boards.id')
      .where('person', '=', viewer.id)
      .where('status', '=', 'playing')
      .orderBy('deadline')
      .orderBy('boards.created_at', 'desc')
      .limit(MOST_GAMES_READ)
      .execute();
    const waiting = rows.map(stateOf).flatMap((state) => {
      const wait = waitsIn(state).find(({ people }) => people.includes(viewer.id));
      const isLeft = wait?.deadline === null && Date.now() - state.game.updatedAt > LEFT_AFTER_MS;
      return wait && !isLeft ? { state, duty: wait.duty, deadline: wait.deadline } : [];
    });
    // The column also counts private questions, so its order would give one away.
    const soonest = waiting
      .sort(
        (one, other) =>
          (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE) ||
          other.state.game.createdAt - one.state.game.createdAt,
      )
      .slice(0, LIMITS.pageSize);

    const nameOf = await this.queries.execute(
      new GetNames(soonest.flatMap(({ state }) => peopleIn(state.game))),
    );
    const items = soonest.map(async ({ state, ...wait }) => {
      const visible = await this.views.visibleTo(state, viewer);
      return { ...wait, game: summaryOf(visible.state.game, nameOf) };
    });
    return { items: await Promise.all(items) };
  }
}
