import { Injectable } from '@nestjs/common';

import { DAY_MS, type Message, message } from '@tradecraft/contracts';
import { type MergeParticipant, Mergers, type Pair } from '../people/mergers';
import { Database } from '../platform/database';
import type { Merger } from '../platform/holdings';
import { Keeper } from './keeper';
import { isOver, type Night } from './night';
import { Nights } from './nights';

/** A guest who signs in during a night keeps their table and their points. */
@Injectable()
export class MergedPlayers implements MergeParticipant {
  constructor(
    private readonly db: Database,
    private readonly keeper: Keeper,
    private readonly nights: Nights,
    mergers: Mergers,
  ) {
    mergers.add(this);
  }

  async obstacles({ from, into }: Pair): Promise<Message[]> {
    const isRecent = ({ row }: Night) => row.created_at > Date.now() - DAY_MS;
    return (await this.nightsOf(from.id))
      .filter((night) => night.people.has(into.id) && !isOver(night) && isRecent(night))
      .map(({ stored }) =>
        message('night.bothJoined', { one: into.name, other: from.name, night: stored.row.name }),
      );
  }

  async carryOver({ into }: Merger): Promise<void> {
    for (const { id } of await this.nightsOf(into)) {
      await this.keeper.tend(id);
      this.nights.tell(id, [into]);
    }
  }

  private async nightsOf(person: string): Promise<Night[]> {
    const rows = await this.db
      .selectFrom('night_people')
      .select('night')
      .where('person', '=', person)
      .execute();
    return Promise.all(rows.map(({ night }) => this.nights.get(night)));
  }
}
