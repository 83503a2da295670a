import { Injectable } from '@nestjs/common';
import { isTimeZone } from '@tradecraft/competition';
import { type Availability, message } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database } from '../../platform/database';
import { Refusal } from '../../platform/refusal';

/** When people are usually free to play. */
@Injectable()
export class Availabilities {
  constructor(private readonly db: Database) {}

  /** By person, for those who have said. */
  async of(people: readonly string[]): Promise<Map<string, Availability>> {
    const rows = await this.db
      .selectFrom('availability')
      .select(['person', 'time_zone as timeZone', 'weekly', 'away'])
      .where(sql<boolean>`person = any(${people}::uuid[])`)
      .execute();
    return new Map(rows.map(({ person, ...availability }) => [person, availability]));
  }

  async set(person: string, { timeZone, weekly, away }: Availability): Promise<void> {
    if (!isTimeZone(timeZone))
      throw new Refusal(
        422,
        'no-such-time-zone',
        message('refusal.arranging.noSuchZone', { zone: timeZone }),
      );
    const backwards = away.find(({ from, until }) => until < from);
    if (backwards)
      throw new Refusal(
        422,
        'invalid-dates',
        message('refusal.arranging.awayBackwards', { from: backwards.from }),
      );

    const row = { time_zone: timeZone, weekly: JSON.stringify(weekly), away: JSON.stringify(away) };
    await this.db
      .insertInto('availability')
      .values({ person, ...row })
      .onConflict((conflict) => conflict.column('person').doUpdateSet(row))
      .execute();
  }
}
