import { Injectable } from '@nestjs/common';
import { message, type MySignIn, type Person, type ProviderId, PROVIDERS } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Database, type Trx } from '../../platform/database';
import { t } from '../../platform/i18n';
import { Mailer } from '../../platform/mail/mailer';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { Accounts } from '../accounts';
import { guestEmail } from '../auth';
import { Links } from '../links';
import { type OutsideIdentity, Providers } from './providers';

const CODES = {
  addressHasAccount: 'email-taken',
  linkedElsewhere: 'linked-elsewhere',
  linkedAlready: 'linked-already',
} as const;

/** Who an identity at a provider is here. Only its id there says so: an address that matches never does. */
@Injectable()
export class OutsideAccounts {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly mailer: Mailer,
    private readonly providers: Providers,
    private readonly signals: Signals,
  ) {}

  ownerOf({ provider, subject }: OutsideIdentity): Promise<Person | undefined> {
    return this.db
      .selectFrom('accounts')
      .innerJoin('people', 'people.id', 'accounts.userId')
      .select(['people.id', 'name'])
      .where((eb) => eb.and({ providerId: provider, accountId: subject }))
      .executeTakeFirst();
  }

  async waysInOf(
    person: string,
    db: Database | Trx = this.db,
  ): Promise<Pick<MySignIn, 'hasPassword' | 'linked'>> {
    const rows = await db
      .selectFrom('accounts')
      .select(['providerId', 'handle'])
      .where('userId', '=', person)
      .execute();
    const of = (id: string) => rows.filter(({ providerId }) => providerId === id);
    return {
      hasPassword: of('credential').length > 0,
      linked: PROVIDERS.flatMap((provider) => of(provider).map(({ handle }) => ({ provider, handle }))),
    };
  }

  /** A guest becomes the account in place, under the name that they have. */
  async signUp(guest: Viewer | null, identity: OutsideIdentity): Promise<Person> {
    const { email } = identity;
    const holder = email && this.db.selectFrom('people').select('id').where('email', '=', email);
    if (holder && (await holder.executeTakeFirst())) throw this.refusal('addressHasAccount', identity);

    const { id, name } =
      guest ?? (await this.accounts.createGuest(identity.name ?? t('refusal.signIn.nameless')));
    await this.db
      .transaction()
      .execute(async (trx) => {
        await trx
          .updateTable('people')
          .set({ isAnonymous: false, email: email ?? guestEmail(id), emailVerified: email !== undefined })
          .where((eb) => eb.and({ id, isAnonymous: true, present: true }))
          .returning('id')
          .executeTakeFirstOrThrow(
            () => new Refusal(409, 'start-again', message('refusal.signIn.startAgain')),
          );
        await this.insert(trx, id, identity);
      })
      .catch((error: Error & { constraint?: string }) => {
        throw error.constraint === 'people_email_key' ? this.refusal('addressHasAccount', identity) : error;
      });
    // A league hands out a place, and never an account.
    await this.links.revoke('claim', id);
    this.signals.send('person-changed', id);
    return { id, name };
  }

  async link({ id }: Viewer, identity: OutsideIdentity): Promise<void> {
    const owner = await this.ownerOf(identity);
    if (owner?.id === id) return;
    if (owner) throw this.refusal('linkedElsewhere', identity);
    const { linked } = await this.waysInOf(id);
    if (linked.some(({ provider }) => provider === identity.provider))
      throw this.refusal('linkedAlready', identity);
    await this.insert(this.db, id, identity);
  }

  async unlink(person: string, provider: ProviderId): Promise<void> {
    await this.db.transaction().execute(async (trx) => {
      // The lock keeps two tabs from removing the last two ways at once.
      const { emailVerified } = await trx
        .selectFrom('people')
        .select('emailVerified')
        .where('id', '=', person)
        .forUpdate()
        .executeTakeFirstOrThrow();
      const { numDeletedRows } = await trx
        .deleteFrom('accounts')
        .where((eb) => eb.and({ userId: person, providerId: provider }))
        .executeTakeFirst();
      const { hasPassword, linked } = await this.waysInOf(person, trx);
      const hasOther = linked.some((link) => this.providers.offered.some(({ id }) => id === link.provider));
      if (numDeletedRows > 0n && !hasPassword && !hasOther && !(emailVerified && this.mailer.isOn))
        throw new Refusal(409, 'last-way-in', message('refusal.signIn.lastWayIn'));
    });
  }

  private async insert(db: Database | Trx, person: string, identity: OutsideIdentity): Promise<void> {
    const { provider, subject, name = null } = identity;
    const { rows } = await sql`
      insert into accounts (id, "userId", "providerId", "accountId", handle, "createdAt", "updatedAt")
      values (gen_random_uuid(), ${person}, ${provider}, ${subject}, ${name}, now(), now())
      on conflict do nothing returning id`.execute(db);
    if (rows.length === 0) throw this.refusal('linkedElsewhere', identity);
  }

  private refusal(why: keyof typeof CODES, { provider: id }: OutsideIdentity): Refusal {
    return new Refusal(
      409,
      CODES[why],
      message(`refusal.signIn.${why}`, { provider: this.providers.named(id).name }),
    );
  }
}
