import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type DutyRoster, dutyTopic, HOUR_MS, type OnDuty } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { GetNames } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { Signals } from '../../platform/signals';

export interface MatchRef {
  tournament: string;
  match: number;
}

type Shift = Omit<OnDuty, 'name'>;

/** Who has said that they are there to rule. The caller has checked the right to say so. */
@Injectable()
export class Duties {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
  ) {}

  async begin(league: string, person: string, hours: number): Promise<void> {
    const until = Date.now() + Math.round(hours * HOUR_MS);
    await this.db
      .insertInto('duties')
      .values({ league, person, until })
      .onConflict((conflict) => conflict.columns(['league', 'person']).doUpdateSet({ until }))
      .execute();
    this.signals.send('changed', dutyTopic(league));
  }

  async end(league: string, person: string): Promise<void> {
    const ended = this.db.deleteFrom('duties').where((row) => row.and({ league, person }));
    if ((await ended.executeTakeFirst()).numDeletedRows > 0n) this.signals.send('changed', dutyTopic(league));
  }

  async setSignUp(league: string, match: MatchRef, person: string, isSignedUp: boolean): Promise<void> {
    const signUp = { ...match, person };
    const change = isSignedUp
      ? this.db
          .insertInto('match_duties')
          .values(signUp)
          .onConflict((conflict) => conflict.doNothing())
          .returning('person')
      : this.db
          .deleteFrom('match_duties')
          .where((row) => row.and(signUp))
          .returning('person');
    if (await change.executeTakeFirst()) this.signals.send('changed', dutyTopic(league));
  }

  /** Those signed up for the match, then those on duty. Duty lapses with the role, and during a suspension. */
  async shifts(league: string, match?: MatchRef): Promise<Shift[]> {
    const now = Date.now();
    const { rows } = await sql<Shift>`
      select distinct on (person) person as id, shift.until from (
        select person, null::bigint as until from match_duties
        where tournament = ${match?.tournament ?? null} and match = ${match?.match ?? null}::bigint
        union all select person, until from duties where league = ${league} and until > ${now}) as shift
      where person in (select person from grants where league = ${league} or role = 'admin')
        and person not in (select person from suspensions where until is null or until > ${now})
      order by person, shift.until nulls first`.execute(this.db);
    return rows.toSorted((one, other) => (one.until ?? 0) - (other.until ?? 0));
  }

  async named(shifts: Shift[]): Promise<OnDuty[]> {
    const nameOf = await this.queries.execute(new GetNames(shifts.map(({ id }) => id)));
    return shifts.map((shift) => ({ ...shift, name: nameOf(shift.id) }));
  }

  async rosterOf(ids: string[]): Promise<DutyRoster> {
    const leagues = await this.db
      .selectFrom('leagues')
      .select(['id', 'name'])
      .where(sql<boolean>`id = any(${ids}::uuid[])`)
      .orderBy('name_key')
      .execute();
    const items = [];
    for (const league of leagues)
      items.push({ league, onDuty: await this.named(await this.shifts(league.id)) });
    return { items };
  }
}
