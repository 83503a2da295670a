import { Injectable } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import {
  audienceOf,
  moderates,
  squadOf,
  watchesLate,
  type Actor,
  type Audience,
  type Game,
  type GameState,
} from '@tradecraft/rules';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { Database } from '../platform/database';
import { notFound } from '../platform/refusal';
import { authorityIn, isAdmin, type Viewer } from '../platform/viewer';
import { LeagueFacts } from './access.ports';

/** A viewer as the rules know them: an id, and their authority in this game's league. */
export const actorIn = (game: Game, viewer: Viewer | null): Actor => ({
  id: viewer?.id ?? null,
  authority: authorityIn(viewer, game.fixture?.league ?? null),
});

/** Whether the viewer follows this game behind its spectator delay. */
export const isDelayedFor = (game: Game, viewer: Viewer | null): boolean =>
  watchesLate(game, actorIn(game, viewer));

/** Which view of this state is theirs, and so whether it has the key. */
export const audienceFor = (state: GameState, viewer: Viewer | null): Audience =>
  audienceOf(state, actorIn(state.game, viewer));

/** The rule of `Disclosure.isOpenTo`, for a league that is already at hand. */
export const isLeagueOpen = (
  viewer: Viewer | null,
  league: { id: string; isPrivate: boolean; playsIn: boolean },
): boolean =>
  !league.isPrivate ||
  league.playsIn ||
  isAdmin(viewer) ||
  !!viewer?.grants.some((grant) => grant.league === league.id);

/** Who may know of a league and its games. What is closed to a viewer is answered like something that doesn't exist. */
@Injectable()
export class Disclosure {
  constructor(
    private readonly db: Database,
    private readonly leagues: LeagueFacts,
  ) {}

  /** A condition for a list. A private league is open to its staff, its players and admins. No league at all is open. */
  isOpenTo(viewer: Viewer | null, league: string | Expression<unknown>): RawBuilder<boolean> {
    if (isAdmin(viewer)) return sql`true`;
    const id = sql`(${typeof league === 'string' ? sql.ref(league) : league})::uuid`;
    const isPublic = sql<boolean>`(${id} is null or ${id} not in (${this.leagues.private()}))`;
    return viewer ? sql`(${isPublic} or ${this.belongsTo(viewer, id)})` : isPublic;
  }

  /** A condition: they are on the league's staff, or play in it. */
  belongsTo(viewer: Viewer | null, league: Expression<unknown>): RawBuilder<boolean> {
    if (!viewer) return sql`false`;
    const runs = viewer.grants.flatMap((grant) => grant.league ?? []);
    return sql`(${league} = any(${runs}::uuid[]) or ${league} in (${this.leagues.playedInBy(viewer.id)}))`;
  }

  async mayWatchLeague(league: string, viewer: Viewer | null): Promise<boolean> {
    const { rows } = await sql`
      select from (${this.leagues.all()}) as league (id)
      where league.id = ${league} and ${this.isOpenTo(viewer, 'league.id')}`.execute(this.db);
    return rows.length > 0;
  }

  async admitToLeague(league: string | null | undefined, viewer: Viewer | null): Promise<void> {
    if (league && !(await this.mayWatchLeague(league, viewer)))
      throw notFound(message('refusal.access.noLeague'));
  }

  /** A game's own squads and moderators are let in with no query, since every move passes here. */
  async admitToGame(game: Game, viewer: Viewer | null): Promise<void> {
    const actor = actorIn(game, viewer);
    const isOwn = !game.fixture || squadOf(game, actor.id) || moderates(game, actor);
    const isOpen = isOwn || (game.fixture && (await this.mayWatchLeague(game.fixture.league, viewer)));
    if (game.version === 0 || !isOpen) throw notFound(message('refusal.access.noGame'));
  }
}
