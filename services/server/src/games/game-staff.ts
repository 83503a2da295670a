import { Injectable } from '@nestjs/common';
import type { Grant } from '@tradecraft/contracts';
import {
  authorityOf,
  hasDecided,
  isRecused,
  seatOf,
  type Actor,
  type Game,
  type GameState,
} from '@tradecraft/rules';
import { Database } from '../platform/database';

const authorityFrom = (role: Grant['role']) => (role === 'moderator' ? 'moderator' : 'organiser');

/** Who is left to decide a game's cases. Roles and suspensions are not in its log, so the rules are told. */
@Injectable()
export class GameStaff {
  constructor(private readonly db: Database) {}

  /** Adds whether an organiser who has decided something in the game is the last one who could hear its appeal. */
  async forAppeal(state: GameState, actor: Actor): Promise<Actor> {
    if (actor.authority !== 'organiser' || !hasDecided(state, actor.id)) return actor;
    const { game } = state;
    // A site's admin has every right in a league, but is not on its staff and doesn't watch its desk.
    const own = (await this.grantsOver(game)).filter(
      ({ league }) => league === (game.fixture?.league ?? null),
    );
    const isFree = ({ person, role }: (typeof own)[number]) =>
      !hasDecided(state, person) && authorityOf(game, { id: person, authority: authorityFrom(role) });
    return { ...actor, isLastResort: !own.some(isFree) };
  }

  /** The holder of the claim, if they have lost their role, are suspended or erased, or may not hear the appeal. */
  async lapsedHolder(state: GameState): Promise<string | undefined> {
    const {
      game,
      secrets: { claimedBy: id },
    } = state;
    if (!id) return undefined;
    if (game.case && seatOf(game, id)?.role === 'moderator')
      return (await this.suspended().where('person', '=', id).executeTakeFirst())?.person;

    const held = (await this.grantsOver(game)).filter(({ person }) => person === id);
    const [authority] = held
      .map(({ role }) => authorityFrom(role))
      .sort()
      .reverse();
    if (!authority) return id;
    return !game.case && isRecused(state, await this.forAppeal(state, { id, authority })) ? id : undefined;
  }

  /** Without those of people who are suspended. An erased person has none. */
  private grantsOver({ fixture }: Game) {
    return this.db
      .selectFrom('grants')
      .select(['person', 'role', 'league'])
      .where((row) =>
        row.or([row('league', 'is not distinct from', fixture?.league ?? null), row('role', '=', 'admin')]),
      )
      .where('person', 'not in', this.suspended())
      .execute();
  }

  private suspended() {
    return this.db
      .selectFrom('suspensions')
      .select('person')
      .where((row) => row.or([row('until', 'is', null), row('until', '>', Date.now())]));
  }
}
