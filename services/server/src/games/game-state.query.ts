import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { GameState } from '@tradecraft/rules';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { selectBoards, stateOf } from './board-rows';
import { GameStreams } from './game-streams';
import { GAME, GetGameState, GetGameStates, GetGameVersions } from './games.messages';

@QueryHandler(GetGameState)
export class GetGameStateHandler implements IQueryHandler<GetGameState> {
  constructor(
    private readonly db: Database,
    private readonly streams: GameStreams,
  ) {}

  /** A game in play here is already folded in memory. Any other comes from its row, or from the log if that lags. */
  async execute({ game: id }: GetGameState): Promise<GameState | undefined> {
    const isHot = this.streams.peek(id)?.game.status === 'playing';
    const state = (isHot ? undefined : await this.currentRow(id)) ?? (await this.streams.load(id));
    return state.game.version > 0 ? state : undefined;
  }

  private async currentRow(id: string): Promise<GameState | undefined> {
    const row = await selectBoards(this.db)
      .where('boards.id', '=', id)
      .where(
        'stream_version',
        '=',
        sql<number>`(select max(version) from events where stream = ${`${GAME}:${id}`})`,
      )
      .executeTakeFirst();
    return row && stateOf(row);
  }
}

@QueryHandler(GetGameStates)
export class GetGameStatesHandler implements IQueryHandler<GetGameStates> {
  constructor(
    private readonly db: Database,
    private readonly streams: GameStreams,
  ) {}

  async execute({ games }: GetGameStates): Promise<GameState[]> {
    const rows = await selectBoards(this.db)
      .where(sql<boolean>`boards.id = any(${games}::uuid[])`)
      .where(
        'stream_version',
        '=',
        sql<number>`(select max(version) from events where stream = ${`${GAME}:`} || boards.id)`,
      )
      .execute();
    const current = new Map(rows.map((row) => [row.game.id, stateOf(row)]));
    const states = await Promise.all(games.map(async (id) => current.get(id) ?? this.streams.load(id)));
    return states.filter(({ game }) => game.version > 0);
  }
}

@QueryHandler(GetGameVersions)
export class GetGameVersionsHandler implements IQueryHandler<GetGameVersions> {
  constructor(private readonly db: Database) {}

  async execute({ games }: GetGameVersions): Promise<Map<string, number>> {
    const { rows } = await sql<{ id: string; version: number }>`
      select id, version from unnest(${games}::text[]) as id cross join lateral (
        select version from events where stream = ${`${GAME}:`} || id order by version desc limit 1
      ) as last`.execute(this.db);
    return new Map(rows.map(({ id, version }) => [id, version]));
  }
}
