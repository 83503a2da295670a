import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { seatOf, squadOf } from '@tradecraft/rules';
import { IssueLink } from '../people/people.messages';
import { Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import { GameViews } from './game-views';
import { GetTable } from './games.messages';
import { Presence } from './live/presence';

@Controller()
export class SeatsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: GameViews,
    private readonly presence: Presence,
  ) {}

  @Route('GET /games/:id/table')
  table({ viewer, params: { id } }: Call<'GET /games/:id/table'>) {
    return this.queries.execute(new GetTable(id, viewer));
  }

  @Route('POST /games/:id/presence')
  @Spends('messages')
  async attend({ viewer, params: { id } }: Call<'POST /games/:id/presence'>) {
    const { game } = await this.views.present(id, viewer);
    if (seatOf(game, viewer.id) ?? squadOf(game, viewer.id)) this.presence.lease(id, viewer.id);
    return { ...this.presence.of(id), now: Date.now() };
  }

  @Route('POST /games/:id/device-links')
  async deviceLink({ viewer, params: { id } }: Call<'POST /games/:id/device-links'>) {
    await this.views.present(id, viewer);
    return this.commands.execute(new IssueLink('device', viewer.id, `/games/${id}`));
  }
}
