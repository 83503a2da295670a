import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Id, type GameSummary, type Page } from '@tradecraft/contracts';
import { peopleIn, summaryOf, type Game } from '@tradecraft/rules';
import { sql } from 'kysely';
import { z } from 'zod';
import { Disclosure } from '../access/disclosure';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import type { Viewer } from '../platform/viewer';
import { stateOf } from './board-rows';
import { ListGames } from './games.messages';
import { GameViews } from './game-views';

const Position = z.tuple([z.number().int(), Id]);
type Before = readonly [createdAt: number, id: string | null];

const boardsOf = (db: Database, person: string) =>
  db
    .selectFrom('board_people')
    .innerJoin('boards', 'boards.id', 'board_people.game')
    .where('person', '=', person)
    .orderBy('board_people.created_at', 'desc')
    .orderBy('board_people.game', 'desc');

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly db: Database,
    private readonly views: GameViews,
    private readonly disclosure: Disclosure,
    private readonly queries: QueryBus,
  ) {}

  async execute({ viewer, query }: ListGames): Promise<Page<GameSummary>> {
    const before: Before = readCursor(query.cursor, Position) ?? [Number.MAX_SAFE_INTEGER, null];
    const rows = await this[query.list](viewer, before, query.limit + 1);
    const { items, next } = toPage(rows, query.limit, ({ game }) => [game.createdAt, game.id]);

    const visible = await Promise.all(
      items.map(({ game }) => this.views.visibleTo(stateOf({ game, secrets: null }), viewer)),
    );
    const games = visible.map(({ state }) => state.game);
    const nameOf = await this.queries.execute(new GetNames(games.flatMap(peopleIn)));
    return { items: games.map((game) => summaryOf(game, nameOf)), next };
  }

  private async mine(
    viewer: Viewer | null,
    [createdAt, id]: Before,
    limit: number,
  ): Promise<{ game: Game }[]> {
    if (!viewer) return [];
    return boardsOf(this.db, viewer.id)
      .select('boards.game')
      .where(sql<boolean>`(board_people.created_at, board_people.game) < (${createdAt}, ${id})`)
      .limit(limit)
      .execute();
  }

  private live(viewer: Viewer | null, [createdAt, id]: Before, limit: number): Promise<{ game: Game }[]> {
    return this.db
      .selectFrom('boards')
      .select('game')
      .where(sql<boolean>`listed and (created_at, id) < (${createdAt}, ${id})`)
      .where(this.disclosure.isOpenTo(viewer, sql`game -> 'fixture' ->> 'league'`))
      .orderBy('created_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
  }
}
