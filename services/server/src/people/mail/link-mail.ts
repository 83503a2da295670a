import { Injectable } from '@nestjs/common';
import { DAY_MS, HOUR_MS, type LanguageCode, MINUTE_MS } from '@tradecraft/contracts';
import { type Selectable, sql } from 'kysely';
import { Database, type Tables } from '../../platform/database';
import { currentLanguage, inLanguage } from '../../platform/i18n';
import { log } from '../../platform/log';
import type { MailContent } from '../../platform/mail/layout';
import { Mailer, MailFailure } from '../../platform/mail/mailer';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Tasks } from '../../platform/tasks/tasks';
import { Links } from '../links';

export type LinkMailRow = Selectable<Tables['link_mail']>;
export type MailedPurpose = LinkMailRow['purpose'];
export type LinkOrder = Pick<LinkMailRow, 'person' | 'email' | 'next'>;

/** Words the mail around its link, or gives nothing if it should no longer be sent. */
type Composer = (order: LinkOrder) => Promise<((url: string) => MailContent) | undefined>;

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    'mail-link': { person: string; purpose: MailedPurpose; language?: LanguageCode };
  }
}

/** After this long nobody waits for it any more. A restored backup so sends nothing old. */
const GIVE_UP_AFTER: Record<MailedPurpose, number> = {
  'sign-in': 30 * MINUTE_MS,
  'password-reset': 2 * HOUR_MS,
  'confirm-email': DAY_MS,
  claim: DAY_MS,
};
/** A roster's mail is spread out, so that no password reset waits behind it and no mail server takes it for a flood. */
const SPACING_MS = 200;

/** Mails single-use links. A token is made at the moment of sending, so no task or table ever holds one. */
@Injectable()
export class LinkMail {
  private readonly composers = new Map<MailedPurpose, Composer>();

  constructor(
    private readonly db: Database,
    private readonly links: Links,
    private readonly mailer: Mailer,
    private readonly tasks: Tasks,
    runner: TaskRunner,
  ) {
    runner.handleOutside('mail-link', ({ data: { person, purpose, language = 'en' } }) =>
      inLanguage(language, () => this.deliver(person, purpose)),
    );
  }

  /** Call it in a constructor. */
  composeWith(purpose: MailedPurpose, composer: Composer): void {
    this.composers.set(purpose, composer);
  }

  /** The caller has applied the limit on mail to each address. */
  async order(purpose: MailedPurpose, orders: LinkOrder[], language = currentLanguage()): Promise<void> {
    if (orders.length === 0) return;
    const now = Date.now();
    const given = sql`json_to_recordset(${JSON.stringify(orders)}) as given (person uuid, email text, next text)`;
    await this.db.transaction().execute(async (trx) => {
      // What went to an address that has been corrected since is in a stranger's hands.
      await sql`
        delete from links using ${given}
        where links.person = given.person and purpose = ${purpose} and links.email <> given.email`.execute(
        trx,
      );
      await sql`
        insert into link_mail (person, purpose, email, next, state, at)
        select person, ${purpose}, email, next, 'waiting', ${now} from ${given}
        on conflict (person, purpose) do update
        set email = excluded.email, next = excluded.next, state = 'waiting', at = excluded.at, problem = null`.execute(
        trx,
      );
      await this.tasks.scheduleAll(
        trx,
        orders.map(({ person }, index) => ({
          kind: 'mail-link',
          key: `${purpose}:${person}`,
          data: { person, purpose, language },
          dueAt: now + index * SPACING_MS,
        })),
      );
    });
  }

  /** The latest mail of that purpose to each of them. One whose link has since ended unused is left out. */
  async latest(purpose: MailedPurpose, people: readonly string[]): Promise<Map<string, LinkMailRow>> {
    const rows = await this.db
      .selectFrom('link_mail')
      .selectAll()
      .where('purpose', '=', purpose)
      .where(sql<boolean>`person = any(${people}::uuid[])`)
      .where(
        sql<boolean>`(state <> 'sent' or exists (
          select from links where (person, purpose, email) = (link_mail.person, link_mail.purpose, link_mail.email)
            and used_at is null and expires_at > ${Date.now()}))`,
      )
      .execute();
    return new Map(rows.map((row) => [row.person, row]));
  }

  private async deliver(person: string, purpose: MailedPurpose): Promise<void> {
    const row = await this.db
      .selectFrom('link_mail')
      .selectAll()
      .where((eb) => eb.and({ person, purpose, state: 'waiting' }))
      .executeTakeFirst();
    if (!row) return;
    const isStale = Date.now() - row.at > GIVE_UP_AFTER[purpose];
    if (isStale) return this.note(row, { state: 'failed', at: Date.now() });
    const compose = await this.composers.get(purpose)?.(row);
    if (!compose) return void (await this.db.deleteFrom('link_mail').where(same(row)).execute());

    const { path } = await this.links.issue(purpose, person, row.next, row.email);
    try {
      await this.mailer.send({ to: row.email, ...compose(this.mailer.linkTo(path)) });
    } catch (error) {
      if (!(error instanceof MailFailure)) throw error;
      await this.links.withdraw(path);
      const problem = error.message;
      await this.note(row, error.isFinal ? { state: 'failed', at: Date.now(), problem } : { problem });
      if (!error.isFinal) throw error;
      return log.warn({ purpose, person, problem }, 'A mail was refused');
    }
    await this.note(row, { state: 'sent', at: Date.now(), problem: null });
  }

  private async note(row: LinkMailRow, news: Partial<LinkMailRow>): Promise<void> {
    await this.db.updateTable('link_mail').set(news).where(same(row)).execute();
  }
}

/** An order that came while this one was being sent keeps its own state. */
const same = ({ person, purpose, at }: LinkMailRow) =>
  sql<boolean>`person = ${person} and purpose = ${purpose} and at = ${at}`;
