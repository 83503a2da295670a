import { Injectable } from '@nestjs/common';
import { type MailedLinkRequest, message, type NewEmail } from '@tradecraft/contracts';
import { Config } from '../../platform/config';
import { Database } from '../../platform/database';
import { t } from '../../platform/i18n';
import { Mailer } from '../../platform/mail/mailer';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import type { Viewer } from '../../platform/viewer';
import { Accounts, emailTaken, refuseTakenEmail } from '../accounts';
import { addressOf } from '../auth';
import { type FoundLink, Links } from '../links';
import { LinkMail } from './link-mail';

const ACCOUNT_MAIL = ['confirm-email', 'password-reset', 'sign-in'] as const;

/** An account's e-mail address: confirming it, changing it, and getting back in through it. */
@Injectable()
export class Addresses {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly linkMail: LinkMail,
    private readonly mailer: Mailer,
    private readonly signals: Signals,
    config: Config,
  ) {
    const site = new URL(config.origin).host;
    for (const purpose of ACCOUNT_MAIL)
      linkMail.composeWith(purpose, async ({ person }) => {
        const { name } = await this.accountOf(person);
        return (url) => ({
          subject: t(`mail.link.${purpose}.subject`),
          body: [t(`mail.link.${purpose}.body`, { name, site }), t(`mail.link.${purpose}.lasts`)],
          action: { label: t(`mail.link.${purpose}.action`), url },
          footer: [t(`mail.link.${purpose}.notYou`)],
        });
      });
  }

  async accountOf(id: string) {
    const row = await this.db
      .selectFrom('people')
      .select(['id', 'name', 'email', 'emailVerified'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return { name: row.name, email: addressOf(row), confirmed: row.emailVerified };
  }

  /** An account is made whether or not its first mail can go. */
  async welcome(person: string, email: string): Promise<void> {
    await this.askToConfirm(person, email).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }

  async confirmAgain({ id }: Viewer): Promise<void> {
    const { email, confirmed } = await this.accountOf(id);
    const asked = (await this.linkMail.latest('confirm-email', [id])).get(id)?.email;
    if (!email) throw new Refusal(409, 'no-address', message('refusal.signIn.needsAddress'));
    if (confirmed && !asked)
      throw new Refusal(409, 'already-confirmed', message('refusal.signIn.alreadyConfirmed'));
    await this.askToConfirm(id, asked ?? email);
  }

  async change(viewer: Viewer, { email, password = '' }: NewEmail): Promise<void> {
    const { id } = viewer;
    if (viewer.isGuest) throw new Refusal(409, 'no-account', message('refusal.signIn.needsAccount'));
    await this.accounts.checkPassword(id, password);
    const own = await this.accountOf(id);
    if (email === own.email) {
      if (own.confirmed) await this.links.revoke('confirm-email', id);
      return;
    }
    const holder = this.db.selectFrom('people').select('id').where('email', '=', email);
    if (await holder.executeTakeFirst()) throw emailTaken();
    if (!this.mailer.isOn) return this.store(id, email, false);

    this.mailer.allowUnconfirmed(email);
    // A slip in the new address must not cost them one that works.
    if (!own.confirmed) await this.store(id, email, false);
    await this.linkMail.order('confirm-email', [{ person: id, email, next: '/account' }]);
  }

  /** Answers alike whether or not the address has an account. */
  async mailWayIn({ email, purpose, next = '/' }: MailedLinkRequest): Promise<void> {
    this.mailer.allowUnconfirmed(email);
    const account = await this.db
      .selectFrom('people')
      .select(['id', 'email', 'emailVerified'])
      .where((eb) => eb.and({ email, isAnonymous: false }))
      .executeTakeFirst();
    if (!account || !addressOf(account)) return;
    // Anyone can sign up with another's address. A plain sign-in would leave that stranger their password.
    const safe = account.emailVerified ? purpose : 'password-reset';
    await this.linkMail.order(safe, [{ person: account.id, email, next }]);
  }

  /** A new address that was mistyped must not hand the account to whoever has it. */
  async refuseStranger({ purpose, person, email }: FoundLink, viewer: Viewer | null): Promise<void> {
    if (purpose !== 'confirm-email' || !person || viewer?.id === person.id) return;
    if (email !== (await this.accountOf(person.id)).email)
      throw new Refusal(403, 'forbidden', message('refusal.signIn.confirmAsOwner', { name: person.name }));
  }

  /** Whoever uses a mailed link reads mail to that address. */
  async confirmBy({ purpose, person, email }: FoundLink): Promise<void> {
    if (!person || !email || purpose === 'claim') return;
    const own = await this.accountOf(person.id);
    if (own.confirmed && own.email === email) return;
    // Whoever made the account may have been someone else, and linked a provider to keep a way in.
    if (purpose === 'password-reset')
      await this.db
        .deleteFrom('accounts')
        .where('userId', '=', person.id)
        .where('providerId', '<>', 'credential')
        .execute();
    await this.store(person.id, email, true);
  }

  private async askToConfirm(person: string, email: string): Promise<void> {
    this.mailer.allowUnconfirmed(email);
    await this.linkMail.order('confirm-email', [{ person, email, next: '/account' }]);
  }

  /** Links that were mailed before end with it, since they may have gone to another address. */
  private async store(id: string, email: string, emailVerified: boolean): Promise<void> {
    await this.db
      .transaction()
      .execute(async (trx) => {
        await trx
          .updateTable('people')
          .set({ email, emailVerified })
          .where((eb) => eb.and({ id, present: true }))
          .execute();
        await trx.deleteFrom('links').where('person', '=', id).where('email', 'is not', null).execute();
        await trx.deleteFrom('link_mail').where('person', '=', id).execute();
      })
      .catch(refuseTakenEmail);
    this.signals.send('person-changed', id);
  }
}
