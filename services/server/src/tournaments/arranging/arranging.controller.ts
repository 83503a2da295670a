import { Controller } from '@nestjs/common';
import type { TournamentWeek } from '@tradecraft/contracts';
import { LeagueAccess } from '../../leagues/league-access';
import { Spends } from '../../platform/rate-limits';
import { type Call, Route } from '../../platform/route';
import { TournamentAccess } from '../tournament-access';
import { Arrangements } from './arrangements';
import { Attendances } from './attendances';
import { Availabilities } from './availabilities';
import { Threads } from './threads';
import { weekOf } from './week.view';

@Controller()
export class ArrangingController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly tournaments: TournamentAccess,
    private readonly arrangements: Arrangements,
    private readonly attendances: Attendances,
    private readonly availabilities: Availabilities,
    private readonly threads: Threads,
  ) {}

  @Route('GET /me/availability')
  async availability({ viewer }: Call<'GET /me/availability'>) {
    return { availability: (await this.availabilities.of([viewer.id])).get(viewer.id) ?? null };
  }

  @Route('PUT /me/availability')
  async setAvailability({ viewer, body: availability }: Call<'PUT /me/availability'>) {
    await this.availabilities.set(viewer.id, availability);
    return { availability };
  }

  @Route('GET /tournaments/:id/matches/:match/arrangement')
  arrangement({ viewer, params }: Call<'GET /tournaments/:id/matches/:match/arrangement'>) {
    return this.arrangements.read(params, viewer);
  }

  @Route('POST /tournaments/:id/matches/:match/messages')
  @Spends('chat')
  write({ viewer, params, body }: Call<'POST /tournaments/:id/matches/:match/messages'>) {
    return this.arrangements.change(params, viewer, (fixture) =>
      this.threads.write(fixture, viewer.id, body),
    );
  }

  @Route('PUT /tournaments/:id/matches/:match/attendance')
  @Spends('chat')
  attend({ viewer, params, body }: Call<'PUT /tournaments/:id/matches/:match/attendance'>) {
    return this.arrangements.change(params, viewer, (fixture) =>
      this.attendances.set(fixture, viewer.id, body),
    );
  }

  @Route('GET /leagues/:league/week')
  async week({ viewer, params: { league }, query: { tournament } }: Call<'GET /leagues/:league/week'>) {
    const inLeague = await this.access.open(league, viewer, 'moderator');
    const tournaments: TournamentWeek[] = [];
    for (const { sheet, row } of await this.tournaments.readAll(
      inLeague,
      tournament ? [tournament] : undefined,
    )) {
      if (sheet.outline.status === 'running')
        tournaments.push(weekOf(await this.tournaments.open(row.id, viewer), Date.now()));
    }
    return { tournaments };
  }
}
