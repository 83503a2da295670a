import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { DAY_MS, message, type NewSuspension } from '@tradecraft/contracts';
import { Sanctions } from '../../access/sanctions';
import { RecordAudit } from '../../audit/audit.messages';
import { ShutOut } from '../../people/people.messages';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { Directory } from './directory';

@Injectable()
export class Suspensions {
  constructor(
    private readonly sanctions: Sanctions,
    private readonly commands: CommandBus,
    private readonly directory: Directory,
  ) {}

  async impose(viewer: Viewer, person: string, { reason, days }: NewSuspension): Promise<void> {
    const { roles } = await this.directory.findSubject(viewer, person);
    if (roles.includes('admin')) {
      throw new Refusal(409, 'is-admin', message('refusal.moderation.isAdmin'));
    }
    await this.sanctions.suspend({
      person,
      reason,
      until: days === undefined ? null : Date.now() + days * DAY_MS,
    });
    await this.commands.execute(new ShutOut(person));
    const summary = days === undefined ? message('audit.suspended') : message('audit.suspendedFor', { days });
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
    await this.sanctions.liftSuspension(person);
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: null,
        action: 'suspension-lifted',
        summary: message('audit.suspensionLifted'),
        person,
      }),
    );
  }
}
