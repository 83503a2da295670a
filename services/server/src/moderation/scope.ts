import { message } from '@tradecraft/contracts';
import { authorityOf, type Game } from '@tradecraft/rules';
import { actorIn } from '../access/disclosure';
import { forbidden } from '../platform/refusal';
import { authorityIn, type Viewer } from '../platform/viewer';

/** Their staff role in this game. They have none in a game of their own, or of their team. */
export const staffRoleIn = (game: Game, viewer: Viewer) => authorityOf(game, actorIn(game, viewer));

export function requireStaff(viewer: Viewer, league: string | null): void {
  if (authorityIn(viewer, league)) return;
  throw forbidden(
    league ? message('refusal.moderation.leagueStaffOnly') : message('refusal.moderation.siteStaffOnly'),
  );
}
