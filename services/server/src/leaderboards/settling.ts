import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { readCheckpoint } from '@tradecraft/event-store';
import { Config } from '../platform/config';
import { Database, type Tables, type Trx } from '../platform/database';
import { Followers, type Projection } from '../platform/followers';
import { Sweeps } from '../platform/sweeps';

const EVERY_MS = 1000;

/** A projection with work that no event announces, such as a spectator delay running out. */
export interface SettlingProjection<
  Event extends { type: string } = { type: string },
> extends Projection<Event> {
  /** The table whose `due_at` says when. */
  readonly dueIn: 'rated_games' | 'scores';
  isUnsettled(db: Database): Promise<boolean>;
  settle(trx: Trx): Promise<void>;
}

@Injectable()
export class Settling implements OnApplicationBootstrap {
  private readonly projections: SettlingProjection[] = [];

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly followers: Followers,
    private readonly sweeps: Sweeps,
  ) {}

  add(projection: SettlingProjection): void {
    this.followers.addProjection(projection);
    this.projections.push(projection);
  }

  onApplicationBootstrap(): void {
    if (this.config.runsWorkers) for (const projection of this.projections) this.keep(projection);
  }

  /** It holds the projection's checkpoint, so it takes turns with every worker's `apply`. */
  private keep(projection: SettlingProjection): void {
    this.sweeps.add(`Settling ${projection.name}`, { awake: EVERY_MS }, async () => {
      if (!(await projection.isUnsettled(this.db))) return this.nextDue(projection);
      await this.db.transaction().execute(async (trx) => {
        await readCheckpoint<Tables>(trx, projection.name, { lock: true });
        await projection.settle(trx);
      });
      return Date.now();
    });
  }

  private async nextDue({ dueIn }: SettlingProjection): Promise<number> {
    const { next } = await this.db
      .selectFrom(dueIn)
      .select(({ fn }) => fn.min<number | null>('due_at').as('next'))
      .executeTakeFirstOrThrow();
    return next ?? Infinity;
  }
}
