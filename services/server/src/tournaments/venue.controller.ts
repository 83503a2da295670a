import { Controller } from '@nestjs/common';
import type { Venue } from '@tradecraft/contracts';
import { type Call, Route } from '../platform/route';
import { ControlRoom } from './control-room';
import { TournamentAccess } from './tournament-access';
import { overviewOf } from './tournament.query';
import { stageView } from './views/stage.view';

@Controller()
export class VenueController {
  constructor(
    private readonly tournaments: TournamentAccess,
    private readonly room: ControlRoom,
  ) {}

  /** An organiser's laptop often drives the projector, so the session only opens the league. */
  @Route('GET /tournaments/:id/venue')
  async show({ viewer, params: { id } }: Call<'GET /tournaments/:id/venue'>): Promise<Venue> {
    const context = await this.tournaments.openAsPublic(id, viewer);
    const tournament = overviewOf(context);
    const stage = tournament.stages.findLast(({ status }) => status !== 'upcoming');
    return {
      tournament,
      room: tournament.status === 'running' ? await this.room.of(context) : undefined,
      stage: stage && stageView(context, stage.number),
    };
  }
}
