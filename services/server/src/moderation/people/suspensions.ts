import { CommandBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { NewSuspension } from '@tradecraft/contracts';
import { EndSessions } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { RecordAudit, RefuseSuspended } from '../moderation.messages';
import { Directory } from './directory';

const DAY = 86_400_000;
const IN_UTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });

@QueryHandler(RefuseSuspended)
export class Suspensions implements IQueryHandler<RefuseSuspended> {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly directory: Directory,
  ) {}

  async execute({ person }: RefuseSuspended): Promise<void> {
    const row = await this.db
      .selectFrom('suspensions')
      .selectAll()
      .where('person', '=', person)
      .executeTakeFirst();
    if (!row || (row.until ?? Infinity) <= Date.now()) return;
    const term = row.until === null ? 'a moderator lifts it' : `${IN_UTC.format(row.until)} UTC`;
    throw new Refusal(
      403,
      'suspended',
      `This account is suspended until ${term}. The reason given: ${row.reason}`,
    );
  }

  async impose(viewer: Viewer, person: string, { reason, days }: NewSuspension): Promise<void> {
    const { roles } = await this.directory.findSubject(viewer, person);
    if (roles.includes('admin')) {
      throw new Refusal(409, 'is-admin', 'An admin cannot be suspended. Revoke the role first.');
    }
    const row = { person, reason, until: days === undefined ? null : Date.now() + days * DAY };
    await this.db
      .insertInto('suspensions')
      .values(row)
      .onConflict((conflict) => conflict.column('person').doUpdateSet(row))
      .execute();
    await this.commands.execute(new EndSessions(person));
    const summary =
      days === undefined
        ? 'Suspended a person'
        : `Suspended a person for ${days} ${days === 1 ? 'day' : 'days'}`;
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: null,
        action: 'person-suspended',
        summary,
        person,
        note: reason,
      }),
    );
  }

  async lift(viewer: Viewer, person: string): Promise<void> {
    if (!(await this.directory.findSubject(viewer, person)).suspension) return;
    await this.db.deleteFrom('suspensions').where('person', '=', person).execute();
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: null,
        action: 'suspension-lifted',
        summary: 'Lifted a suspension',
        person,
      }),
    );
  }
}
