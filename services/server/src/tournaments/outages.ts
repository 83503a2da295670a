import { Injectable } from '@nestjs/common';
import { type Moment, outagesMatterSince, type Tournament } from '@tradecraft/competition';
import { Database } from '../platform/database';
import { SharedReads } from '../platform/shared-reads';
import { Uptime } from '../platform/uptime';

@Injectable()
export class Outages {
  private readonly endedAfter = new SharedReads((time: number) =>
    this.db
      .selectFrom('outages')
      .select(['began', 'ended'])
      .where('ended', '>', time)
      .orderBy('ended')
      .execute(),
  );

  constructor(
    private readonly db: Database,
    private readonly uptime: Uptime,
  ) {}

  /** The present, with the outages that the tournament's clocks may not have been credited with. */
  async momentOf(tournament: Tournament): Promise<Moment> {
    const since = outagesMatterSince(tournament);
    if (since > Date.now()) return { now: Date.now() };
    // Asking records an outage that has only just ended. The table then has every node's, however old.
    await this.uptime.lostSince(since);
    const outages = await this.endedAfter.get(since);
    return { now: Date.now(), outages };
  }
}
