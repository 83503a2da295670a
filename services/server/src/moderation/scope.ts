import type { QueryBus } from '@nestjs/cqrs';
import { authorityOf, type Game } from '@tradecraft/rules';
import { actorIn } from '../access/disclosure';
import { MayWatchLeague } from '../games/games.messages';
import { forbidden, notFound } from '../platform/refusal';
import { authorityIn, type Viewer } from '../platform/viewer';

/** Their staff role in this game. They have none in a game of their own, or of their team. */
export const staffRoleIn = (game: Game, viewer: Viewer) => authorityOf(game, actorIn(game, viewer));

export function requireStaff(viewer: Viewer, league: string | null): void {
  if (authorityIn(viewer, league)) return;
  throw forbidden(`Only ${league ? "this league's staff" : 'a site moderator or an admin'} can do that.`);
}

/** A private league is answered like one that doesn't exist. */
export async function admitToScope(queries: QueryBus, viewer: Viewer | null, league: string | undefined) {
  if (league && !(await queries.execute(new MayWatchLeague(league, viewer)))) throw notFound('league');
}
