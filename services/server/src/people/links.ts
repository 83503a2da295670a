import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  DAY_MS,
  type Link,
  type LinkPurpose,
  message,
  MINUTE_MS,
  type Person,
  WEEK_MS,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { createHash, randomBytes } from 'node:crypto';
import { Sanctions } from '../access/sanctions';
import { Database, type Trx } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { InviteFirstAdmin, IssueLink, RevokeLinks } from './people.messages';

const LIFETIMES: Record<LinkPurpose, number> = {
  device: 10 * MINUTE_MS,
  'first-admin': WEEK_MS,
  claim: 90 * DAY_MS,
  'password-reset': DAY_MS,
  'sign-in': 30 * MINUTE_MS,
  'confirm-email': WEEK_MS,
};

const PAGE = '/enter#';

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');
const deadLink = () => new Refusal(410, 'link-expired', message('refusal.people.linkExpired'));

export interface FoundLink {
  purpose: LinkPurpose;
  next: string;
  /** The address that it was mailed to. */
  email: string | null;
  /** The first admin's link has none. */
  person?: Person & { isGuest: boolean };
}

/** Single-use links. The token rides in the fragment, so no log, proxy or chat preview ever gets it. */
@Injectable()
export class Links {
  constructor(
    private readonly db: Database,
    private readonly sanctions: Sanctions,
  ) {}

  async issue(purpose: LinkPurpose, person: string | null, next: string, email?: string): Promise<Link> {
    const token = randomBytes(24).toString('base64url');
    const expiresAt = Date.now() + LIFETIMES[purpose];
    const row = { token_hash: hashOf(token), purpose, person, next, email, expires_at: expiresAt };
    await this.db.insertInto('links').values(row).execute();
    return { path: PAGE + token, expiresAt };
  }

  /** For a link that never reached anyone. */
  async withdraw(path: string): Promise<void> {
    await this.db
      .deleteFrom('links')
      .where('token_hash', '=', hashOf(path.slice(PAGE.length)))
      .execute();
  }

  /** A link that still waits to be mailed goes too. */
  async revoke(purpose: LinkPurpose, person: string | null, db: Database | Trx = this.db): Promise<void> {
    await sql`delete from link_mail where person = ${person} and purpose = ${purpose}`.execute(db);
    await db
      .deleteFrom('links')
      .where('purpose', '=', purpose)
      .where('person', person ? '=' : 'is', person)
      .where('used_at', 'is', null)
      .execute();
  }

  /** The rows stay, so that a link which ended with a suspension can say so. */
  async endAll(person: string): Promise<void> {
    await this.db.deleteFrom('link_mail').where('person', '=', person).execute();
    await this.db.updateTable('links').set({ expires_at: 0 }).where('person', '=', person).execute();
  }

  async find(token: string): Promise<FoundLink> {
    const { purpose, next, email, expires_at, id, name, isAnonymous } = await this.db
      .selectFrom('links')
      .leftJoin('people', 'people.id', 'links.person')
      .select(['purpose', 'next', 'links.email', 'expires_at', 'id', 'name', 'isAnonymous'])
      .where('token_hash', '=', hashOf(token))
      .where('used_at', 'is', null)
      .where('present', 'is not', false)
      .executeTakeFirstOrThrow(deadLink);
    if (id) await this.sanctions.refuseSuspended(id);
    if (expires_at <= Date.now()) throw deadLink();
    return {
      purpose,
      next,
      email,
      person: id && name ? { id, name, isGuest: isAnonymous === true } : undefined,
    };
  }

  /** Of several who try at once, one succeeds. The person's other links of its purpose end, such as a slip beside a mail. */
  async spend(token: string, db: Database | Trx = this.db): Promise<void> {
    const { purpose, person } = await db
      .updateTable('links')
      .set({ used_at: Date.now() })
      .where('token_hash', '=', hashOf(token))
      .where('used_at', 'is', null)
      .where('expires_at', '>', Date.now())
      .returning(['purpose', 'person'])
      .executeTakeFirstOrThrow(deadLink);
    if (person) await this.revoke(purpose, person, db);
  }
}

@CommandHandler(IssueLink)
export class IssueLinkHandler implements ICommandHandler<IssueLink> {
  constructor(private readonly links: Links) {}

  async execute({ purpose, person, next }: IssueLink): Promise<Link> {
    await this.links.revoke(purpose, person);
    return this.links.issue(purpose, person, next);
  }
}

@CommandHandler(RevokeLinks)
export class RevokeLinksHandler implements ICommandHandler<RevokeLinks> {
  constructor(private readonly links: Links) {}

  execute({ purpose, person }: RevokeLinks): Promise<void> {
    return this.links.revoke(purpose, person);
  }
}

@CommandHandler(InviteFirstAdmin)
export class InviteFirstAdminHandler implements ICommandHandler<InviteFirstAdmin> {
  constructor(
    private readonly db: Database,
    private readonly links: Links,
  ) {}

  async execute(): Promise<Link | undefined> {
    const admin = await this.db
      .selectFrom('grants')
      .select('person')
      .where('role', '=', 'admin')
      .executeTakeFirst();
    return admin ? undefined : this.links.issue('first-admin', null, '/');
  }
}
