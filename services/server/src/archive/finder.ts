import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { ArchiveFilter } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { sql, type RawBuilder } from 'kysely';
import { Disclosure } from '../access/disclosure';
import { FindPeopleByName, GetCurrentId } from '../people/people.messages';
import { Database, type Tables } from '../platform/database';
import type { Viewer } from '../platform/viewer';
import { asId, playerTerm, termsFor } from './terms';

export type Found = Pick<Tables['archive'], 'game' | 'position' | 'league'>;

const RECENT_GAMES = 2000;
const NAMESAKES = 200;

interface Search {
  matches: RawBuilder<unknown>;
  usesTerms: boolean;
  before: number;
  limit: number;
}

/** Finds the games of a search that a viewer may know of, the latest first. */
@Injectable()
export class Finder {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
  ) {}

  async find(viewer: Viewer | null, filter: ArchiveFilter, limit: number, before = Number.MAX_SAFE_INTEGER) {
    const terms = termsFor(filter);
    // Rows of the projection's first version keep their accents, and are served until they are rebuilt.
    const accented = termsFor(filter, foldWord);
    const players = await this.playerTerms(filter.player);
    if (players?.length === 0) return [];
    const conditions = [
      sql`visible_at <= ${Date.now()}`,
      ...(terms.length > 0 ? [sql`(terms @> ${terms}::text[] or terms @> ${accented}::text[])`] : []),
      ...(players ? [sql`terms && ${players}::text[]`] : []),
    ];

    const matches = sql.join([...conditions, this.disclosure.isOpenTo(viewer, 'league')], sql` and `);
    return this.search({ matches, usesTerms: conditions.length > 1, before, limit });
  }

  private async playerTerms(player: string | undefined): Promise<string[] | undefined> {
    if (!player) return undefined;
    const id = asId(player);
    if (id) return [playerTerm(await this.queries.execute(new GetCurrentId(id)))];
    return (await this.queries.execute(new FindPeopleByName(player, NAMESAKES))).map(playerTerm);
  }

  /**
   * Common terms fill a page from the recent games, and rare ones have few rows in the index of terms.
   * The planner can't be left to choose: the embedded database keeps no statistics.
   */
  private async search({ matches, usesTerms, before, limit }: Search): Promise<Found[]> {
    const latestOf = async (source: RawBuilder<unknown>, where: RawBuilder<unknown>) => {
      const query = sql<Found>`
        select game, position, league from (${source}) as games
        where ${where} order by position desc limit ${limit}`;
      return (await query.execute(this.db)).rows;
    };
    const earlier = sql`select * from archive where position < ${before}`;
    if (!usesTerms) return latestOf(earlier, matches);

    const recent = await latestOf(sql`${earlier} order by position desc limit ${RECENT_GAMES}`, matches);
    if (recent.length === limit) return recent;
    return latestOf(
      sql`select game, position, league from archive where ${matches} offset 0`,
      sql`position < ${before}`,
    );
  }
}
