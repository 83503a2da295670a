import type { QueryBus } from '@nestjs/cqrs';
import { authorityOf, type Actor, type Game } from '@tradecraft/rules';
import { MayWatchLeague } from '../games/games.messages';
import { forbidden, notFound } from '../platform/refusal';
import { authorityIn, type Viewer } from '../platform/viewer';

/** The scope of casual games. As a value, and not a null, it lets one index serve every list. */
const SITE = 'site';

export const scopeOf = (league: string | null | undefined): string => league ?? SITE;
export const leagueOf = (scope: string): string | null => (scope === SITE ? null : scope);

export const actorIn = (game: Game, viewer: Viewer): Actor => ({
  id: viewer.id,
  authority: authorityIn(viewer, game.fixture?.league ?? null),
});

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
