import { message } from '@tradecraft/contracts';
import { authorityOf, type Game } from '@tradecraft/rules';
import { sql, type RawBuilder } from 'kysely';
import { actorIn } from '../access/disclosure';
import { forbidden } from '../platform/refusal';
import { scopeOf } from '../platform/scope';
import { authorityIn, isAdmin, type Viewer } from '../platform/viewer';

/** Their staff role in this game. They have none in a game of their own, or of their team. */
export const staffRoleIn = (game: Game, viewer: Viewer) => authorityOf(game, actorIn(game, viewer));

export function requireStaff(viewer: Viewer, league: string | null): void {
  if (authorityIn(viewer, league)) return;
  throw forbidden(
    league ? message('refusal.moderation.leagueStaffOnly') : message('refusal.moderation.siteStaffOnly'),
  );
}

/** For a list of one league, or else of all that the viewer is staff of. */
export function requireDesk(viewer: Viewer, league?: string): void {
  if (league) requireStaff(viewer, league);
  if (viewer.grants.length === 0) throw forbidden(message('refusal.moderation.deskIsForStaff'));
}

/** The condition for such a list. */
export function isOnDeskOf(viewer: Viewer, league?: string): RawBuilder<boolean> {
  if (league) return sql`scope = ${league}`;
  return isAdmin(viewer)
    ? sql`true`
    : sql`scope = any(${viewer.grants.map((grant) => scopeOf(grant.league))})`;
}
