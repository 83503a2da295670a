import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Arrangement, type AttendanceAnswer, message, slotsOf } from '@tradecraft/contracts';
import { GetNames } from '../../people/people.messages';
import { Database, type Tables, type Trx } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import { isPlayedBy, type SheetMatch } from '../sheets/sheet-match';
import type { Fixture } from '../team-fixtures';

const timesOf = ({ facts: { startsAt, proposal } }: SheetMatch) => [
  ...(startsAt === null ? [] : [startsAt]),
  ...(proposal ? slotsOf(proposal) : []),
];

export const recordAttendance = (db: Database | Trx, answer: Tables['attendance']) =>
  db
    .insertInto('attendance')
    .values(answer)
    .onConflict((conflict) =>
      conflict.columns(['tournament', 'match', 'starts_at', 'person']).doUpdateSet({ can: answer.can }),
    )
    .execute();

/** Who can make a match. An answer is about one time, so a match that moves asks everyone again. */
@Injectable()
export class Attendances {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
  ) {}

  async of({ context: { row, roster, you }, match }: Fixture): Promise<Arrangement['attendance']> {
    const times = timesOf(match);
    if (times.length === 0) return [];
    const rows = await this.db
      .selectFrom('attendance')
      .selectAll()
      .where((where) => where.and({ tournament: row.id, match: match.facts.number }))
      .where('starts_at', 'in', times)
      .orderBy('person')
      .execute();
    const nameOf = await this.queries.execute(new GetNames(rows.map(({ person }) => person)));
    return rows.flatMap(({ person: id, starts_at: startsAt, can }) => {
      const team = roster.places.get(id)?.id;
      const isShown = team && isPlayedBy(match, team) && (you.moderator || you.team?.id === team);
      return isShown ? [{ person: { id, name: nameOf(id) }, team, startsAt, can }] : [];
    });
  }

  async set(
    { context: { row, you }, match }: Fixture,
    person: string,
    { startsAt, can }: AttendanceAnswer,
  ): Promise<void> {
    if (!you.team || !isPlayedBy(match, you.team.id)) throw forbidden(message('refusal.arranging.notPlayer'));
    if (match.result || !timesOf(match).includes(startsAt))
      throw new Refusal(409, 'no-such-proposal', message('refusal.arranging.notItsTime'));
    await recordAttendance(this.db, {
      tournament: row.id,
      match: match.facts.number,
      starts_at: startsAt,
      person,
      can,
    });
  }
}
