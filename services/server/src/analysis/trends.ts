import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { trendsOf } from '@tradecraft/analysis';
import { TRENDS, type RoleTrend } from '@tradecraft/contracts';
import { Finder } from '../archive/finder';
import { GetGameStates } from '../games/games.messages';
import { GetCurrentId } from '../people/people.messages';
import type { Viewer } from '../platform/viewer';

@Injectable()
export class Trends {
  constructor(
    private readonly finder: Finder,
    private readonly queries: QueryBus,
  ) {}

  /** From the games that the archive would list for this viewer, so none is private to them or still delayed. */
  async of(asked: string, viewer: Viewer | null): Promise<RoleTrend[]> {
    const player = await this.queries.execute(new GetCurrentId(asked));
    const found = await this.finder.find(viewer, { player }, TRENDS.games);
    const states = await this.queries.execute(new GetGameStates(found.map(({ game }) => game)));
    return trendsOf(
      player,
      states.map(({ game }) => game),
    );
  }
}
