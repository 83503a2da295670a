import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Id, type BestScore, type BestScoresQuery, type Page } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { z } from 'zod';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { readCursor, toPage } from '../platform/paging';
import { contains } from '../platform/search';
import { ranker } from './ranks';

const Place = z.tuple([z.int32(), z.int(), Id]);

@Injectable()
export class BestScores {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  /** Of equal scores, the earlier comes first. */
  async board({ board, q, cursor, limit }: BestScoresQuery): Promise<Page<BestScore>> {
    const after = readCursor(cursor, Place);
    const onBoard = sql`from scores where best and board = ${board}`;
    const { rows } = await sql<Omit<BestScore, 'rank' | 'players'> & { players: string[] }>`
      select score, players, game, ended_at as "endedAt" ${onBoard}
        ${q ? sql`and exists (select from people where id = any(players) and ${contains('name', q)})` : sql``}
        ${after ? sql`and (-score, ended_at, game) > (${sql.join(after)})` : sql``}
      order by -score, ended_at, game limit ${limit + 1}`.execute(this.db);

    const { items, next } = toPage(rows, limit, ({ score, endedAt, game }) => [-score, endedAt, game]);
    const scores = items.map(({ score }) => score);
    // The index is on -score, so the bound is said in those terms too.
    const field = sql`select score as figure ${onBoard} and -score < ${-(scores.at(-1) ?? 0)}`;
    const rankOf = await ranker(this.db, field, scores);
    const nameOf = await this.queries.execute(new GetNames(items.flatMap(({ players }) => players)));
    return {
      items: items.map((row) => ({
        rank: rankOf(row.score),
        ...row,
        players: row.players.map((id) => ({ id, name: nameOf(id) })),
      })),
      next,
    };
  }
}
