import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type Link, type SiteRole, type Message, message } from '@tradecraft/contracts';
import { SetGrant } from '../../access/access.messages';
import { RecordAudit } from '../../audit/audit.messages';
import { IssueLink } from '../../people/people.messages';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { Directory } from './directory';

/** What only an admin does to a person. */
@Injectable()
export class SiteRoles {
  constructor(
    private readonly commands: CommandBus,
    private readonly directory: Directory,
  ) {}

  async set(admin: Viewer, id: string, role: SiteRole, held: boolean): Promise<void> {
    const { roles, guest, suspension } = await this.directory.find(admin, id);
    if (roles.includes(role) === held) return;
    if (held && suspension) throw new Refusal(409, 'is-suspended', message('refusal.moderation.isSuspended'));
    if (held && guest && role === 'admin') {
      throw new Refusal(409, 'needs-account', message('refusal.moderation.needsAccount'));
    }
    await this.commands.execute(new SetGrant(id, { role, league: null }, held));
    await (held
      ? this.record(admin, id, 'role-granted', message('audit.siteRoleGranted', { role }))
      : this.record(admin, id, 'role-revoked', message('audit.siteRoleRevoked', { role })));
  }

  /** A guest has no password to reset, so their link just signs them in. */
  async issueRecoveryLink(admin: Viewer, id: string): Promise<Link> {
    const { guest } = await this.directory.find(admin, id);
    const link = await this.commands.execute(new IssueLink(guest ? 'device' : 'password-reset', id));
    await this.record(
      admin,
      id,
      'recovery-link-issued',
      guest ? message('audit.signInLinkIssued') : message('audit.resetLinkIssued'),
    );
    return link;
  }

  private record(admin: Viewer, person: string, action: string, summary: Message): Promise<void> {
    return this.commands.execute(new RecordAudit({ actor: admin.id, league: null, action, summary, person }));
  }
}
