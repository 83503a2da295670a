import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../platform/database';
import { SharedReads } from '../platform/shared-reads';
import { TOURNAMENT } from './tournaments.messages';
import type { TournamentRow } from './tournaments.tables';

/** A tournament's row, and how far its stream has got. */
export interface Head extends TournamentRow {
  version: number;
  changed_at: number;
}

/** The one query by which a read learns whether what this node remembers is current. */
@Injectable()
export class TournamentHeads {
  private readonly byId = new SharedReads((id: string) => this.select('id', id));
  private readonly byLeague = new SharedReads((league: string) => this.select('league', league));

  constructor(private readonly db: Database) {}

  async find(id: string): Promise<Head | undefined> {
    return (await this.byId.get(id))[0];
  }

  /** Oldest first. */
  ofLeague(league: string): Promise<readonly Head[]> {
    return this.byLeague.get(league);
  }

  private async select(column: 'id' | 'league', value: string): Promise<Head[]> {
    const { rows } = await sql<Head>`
      select tournaments.*, last.version, (date_part('epoch', last.recorded_at) * 1000)::bigint as changed_at
      from tournaments cross join lateral (
        select version, recorded_at from events where stream = ${`${TOURNAMENT}:`} || tournaments.id
        order by version desc limit 1
      ) as last
      where ${sql.ref(column)} = ${value} order by created_at`.execute(this.db);
    return rows;
  }
}
