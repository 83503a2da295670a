import { Controller } from '@nestjs/common';
import type { Venue } from '@tradecraft/contracts';
import { type Call, Route } from '../platform/route';
import { ViewCache } from '../platform/view-cache';
import { ControlRoom } from './control-room';
import { SharedViews } from './shared-views';
import { TournamentAccess } from './tournament-access';

@Controller()
export class VenueController {
  private readonly venues = new ViewCache<Venue>(50);

  constructor(
    private readonly tournaments: TournamentAccess,
    private readonly room: ControlRoom,
    private readonly views: SharedViews,
  ) {}

  /** An organiser's laptop often drives the projector, so the session only opens the league. */
  @Route('GET /tournaments/:id/venue')
  async show({ viewer, params: { id } }: Call<'GET /tournaments/:id/venue'>): Promise<Venue> {
    const context = await this.tournaments.readAsPublic(id, viewer);
    const tournament = this.views.overview(context);
    const begun = context.sheet.standings.length;
    const room = tournament.status === 'running' ? await this.room.of(context) : undefined;
    const stage = begun > 0 ? this.views.stage(context, begun, { detail: 'results' }) : undefined;
    return this.venues.of(id, [tournament, room, stage], () => ({ tournament, room, stage }));
  }
}
