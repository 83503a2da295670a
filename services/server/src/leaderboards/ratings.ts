import { Injectable } from '@nestjs/common';
import { ratingPoints } from '@tradecraft/competition';
import {
  Id,
  type LeaderboardQuery,
  type LeaderboardRow,
  type Message,
  type Page,
  type RatedRole,
  type RatingFigures,
  type RatingHistoryQuery,
  type RatingStep,
} from '@tradecraft/contracts';
import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import { Disclosure } from '../access/disclosure';
import { Database, type Tables } from '../platform/database';
import { render, t } from '../platform/i18n';
import { readCursor, toPage } from '../platform/paging';
import { contains } from '../platform/search';
import type { Viewer } from '../platform/viewer';
import { OVERALL } from './leaderboards.tables';
import { ranker } from './ranks';

type Standing = Selectable<Tables['ratings']>;

const RatingPlace = z.tuple([z.int32(), Id]);
const TimePlace = z.tuple([z.int(), Id]);

const ratio = (part: number, whole: number) =>
  whole === 0 ? null : Math.round((1000 * part) / whole) / 1000;

/** Reads the ratings. Names are joined from their own tables, so that a search can be paged and a rename shows at once. */
@Injectable()
export class Ratings {
  constructor(
    private readonly db: Database,
    private readonly disclosure: Disclosure,
  ) {}

  async board(viewer: Viewer | null, query: LeaderboardQuery): Promise<Page<LeaderboardRow>> {
    const { role, q, limit } = query;
    const scope = await this.open(query.league, viewer);
    const after = readCursor(query.cursor, RatingPlace);
    const isTeam = role === 'team';
    const { rows } = await sql<Standing & { name: string; league: LeaderboardRow['league'] | null }>`
      select ratings.*, named.name, ${
        isTeam
          ? sql`(select json_build_object('id', id, 'name', name) from leagues where id = named.league)`
          : sql`null`
      } as league
      from ratings join ${sql.table(isTeam ? 'teams' : 'people')} as named using (id)
      where scope = ${scope} and role = ${role} and ${contains('named.name', q)}
        ${after ? sql`and (rating, id) < (${after[0]}, ${after[1]})` : sql``}
      order by rating desc, id desc limit ${limit + 1}`.execute(this.db);

    const { items, next } = toPage(rows, limit, ({ rating, id }) => [rating, id]);
    const figuresOf = await this.figures(scope, role, items);
    return {
      items: items.map((row) => ({
        id: row.id,
        name: row.name,
        league: row.league ?? undefined,
        ...figuresOf(row),
      })),
      next,
    };
  }

  async history(
    viewer: Viewer | null,
    { role, id, league, cursor, limit }: RatingHistoryQuery,
  ): Promise<Page<RatingStep>> {
    const scope = await this.open(league, viewer);
    const before = readCursor(cursor, TimePlace);
    const { rows } = await sql<Omit<RatingStep, 'title'> & { title: Message }>`
      select game, title, step.ended_at as "endedAt", winner = step.team as won, rating, change,
        case when sides -> rival ->> 'mixed' is null
          then (select json_build_object('id', id, 'name', name) from teams where id = (sides -> rival ->> 'team')::uuid)
          else (select json_build_object('id', id, 'name', name, 'mixed', true) from people
            where id = (sides -> rival -> 'lineUp' ->> 'spymaster')::uuid)
        end as opponent
      from rating_history as step join rated_games using (game),
        lateral (select ((sides -> 0 ->> 'team')::uuid = step.team)::integer as rival) as sides_of
      where id = ${id} and role = ${role} and scope = ${scope}
        ${before ? sql`and (step.ended_at, game) < (${before[0]}, ${before[1]})` : sql``}
      order by step.ended_at desc, game desc limit ${limit + 1}`.execute(this.db);
    const steps = rows.map(({ title, opponent, ...step }) => ({
      ...step,
      title: render(title),
      opponent: opponent.mixed ? { ...opponent, name: t('night.sideOf', { name: opponent.name }) } : opponent,
    }));
    return toPage(steps, limit, ({ endedAt, game }) => [endedAt, game]);
  }

  /** Gives the figures of any of these rows, which are of one board. */
  async figures(scope: string, role: RatedRole, rows: Standing[]): Promise<(row: Standing) => RatingFigures> {
    const field = sql`select rating as figure from ratings where scope = ${scope} and role = ${role}`;
    const rankOf = await ranker(
      this.db,
      field,
      rows.map(({ rating }) => rating),
    );
    return ({ tally: { games, wins, clues, guesses, agents, assassins, invalidClues }, ...row }) => ({
      rank: rankOf(row.rating),
      ...ratingPoints(row),
      games,
      wins,
      winRate: ratio(wins, games) ?? 0,
      agentsPerClue: ratio(agents, clues),
      guessAccuracy: ratio(agents, guesses),
      assassinHits: assassins,
      invalidClues,
    });
  }

  private async open(league: string | undefined, viewer: Viewer | null): Promise<string> {
    await this.disclosure.admitToLeague(league, viewer);
    return league ?? OVERALL;
  }
}
