import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import ical, { ICalCalendarMethod } from 'ical-generator';
import { Database } from '../../platform/database';
import { t } from '../../platform/i18n';
import { log } from '../../platform/log';
import { type Mail, Mailer, MailFailure } from '../../platform/mail/mailer';
import { API_PREFIX } from '../../platform/route';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { type Again, Courier, type Load, type Parcel } from './courier';
import { Settings } from './settings';

/** After a mail, whatever else comes within this time goes in the next one, unless it would be stale by then. */
const REST_MS = 2 * MINUTE_MS;
const MOST_LISTED = 30;
const LONGEST_SUBJECT = 120;

const shortened = (words: string, letters = Array.from(words)) =>
  letters.length > LONGEST_SUBJECT ? `${letters.slice(0, LONGEST_SUBJECT - 1).join('')}…` : words;

@Injectable()
export class MailSender {
  constructor(
    runner: TaskRunner,
    courier: Courier,
    private readonly db: Database,
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {
    runner.handleOutside('notify-by-mail', ({ key }) =>
      courier.deliver(key, 'mail', (load) => this.send(key, load)),
    );
  }

  private async send(person: string, { parcels, settings }: Load): Promise<Again> {
    const restEnds = (settings?.mailed_at ?? 0) + REST_MS;
    const canWait = parcels.every(({ expires_at }) => (expires_at ?? Infinity) > restEnds + 10 * REST_MS);
    if (restEnds > Date.now() && canWait) return { againAt: restEnds };

    const reader = await this.db
      .selectFrom('people')
      .select('email')
      .where('id', '=', person)
      .where('emailVerified', '=', true)
      .executeTakeFirst();
    if (!reader) return undefined;
    const token = await this.settings.unsubscribeTokenOf(person);
    try {
      await this.mailer.send({ ...this.contentOf(parcels), ...this.wayOut(token), to: reader.email });
    } catch (err) {
      if (!(err instanceof MailFailure && err.isFinal)) throw err;
      log.warn({ err, person }, 'A notification could not be mailed');
    }
    await this.db
      .updateTable('notification_settings')
      .set({ mailed_at: Date.now() })
      .where('person', '=', person)
      .execute();
    return undefined;
  }

  private contentOf(parcels: Load['parcels']): Omit<Mail, 'to'> {
    const [{ words, path, leagueName }, ...others] = parcels;
    const common = { id: deriveId(...parcels.map(({ id }) => id)), calendar: this.calendarOf(parcels) };
    if (others.length === 0) {
      const action = { label: t('notice.mail.open'), url: this.mailer.linkTo(path) };
      return {
        ...common,
        subject: shortened(words),
        heading: leagueName ?? t('shell.brand'),
        body: [words],
        action,
      };
    }
    return {
      ...common,
      subject: t('notice.merged', { count: parcels.length }),
      body: parcels
        .slice(-MOST_LISTED)
        .map((one) => ({ label: one.words, url: this.mailer.linkTo(one.path) })),
      action: { label: t('notice.mail.openInbox'), url: this.mailer.linkTo('/me/notifications') },
    };
  }

  /** Of a match that has moved, it holds only the latest time. */
  private calendarOf(parcels: Parcel[]): string | undefined {
    const latest = new Map(parcels.flatMap((one) => (one.appointment ? [[one.appointment.uid, one]] : [])));
    const events = [...latest.values()].flatMap(({ appointment, summary, path }) => {
      if (!appointment) return [];
      const { uid: id, sequence, start, end } = appointment;
      return {
        id,
        sequence,
        summary,
        start: new Date(start),
        end: new Date(end),
        url: this.mailer.linkTo(path),
      };
    });
    const prodId = { company: 'Tradecraft', product: 'leagues' };
    return events.length > 0
      ? ical({ prodId, method: ICalCalendarMethod.PUBLISH, events }).toString()
      : undefined;
  }

  /** A mail program posts to the header's address. The link only opens a page, since filters follow links. */
  private wayOut(token: string): Pick<Mail, 'headers' | 'footer'> {
    return {
      headers: {
        'List-Unsubscribe': `<${this.mailer.linkTo(`${API_PREFIX}/unsubscribe/${token}`)}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
      footer: [
        { label: t('notice.mail.choose'), url: this.mailer.linkTo('/me/notifications/settings') },
        { label: t('notice.mail.unsubscribe'), url: this.mailer.linkTo(`/unsubscribe#${token}`) },
      ],
    };
  }
}
