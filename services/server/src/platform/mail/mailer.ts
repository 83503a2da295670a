import { Injectable } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import type { NodemailerError, Transporter } from 'nodemailer';
import { Config } from '../config';
import { RateLimits } from '../rate-limits';
import { Refusal } from '../refusal';
import { causeOf } from '../startup-error';
import { asHtml, asText, type MailContent, oneLine } from './layout';

export interface Mail extends MailContent {
  /** One bare address. */
  to: string;
  /** Such as `List-Unsubscribe`. */
  headers?: Record<string, string>;
  /** The text of an iCalendar file. */
  calendar?: string;
  /** The same on each try, so that a mailbox can drop a repeat. Letters, digits and dashes. */
  id?: string;
}

/** Its message holds no address and no link, so it may be logged and stored. */
export class MailFailure extends Error {
  constructor(
    reason: string,
    /** The mail server has refused this mail for good. Anything else is worth another try. */
    readonly isFinal: boolean,
  ) {
    super(reason);
  }
}

const PATIENCE_MS = 10_000;
/** A mail server that hangs would otherwise fill the slots that push and webhooks need too. */
const REST_AFTER_TIMEOUT_MS = 60_000;

/** A mail server's answer may quote the recipient, or a link that its filter disliked. */
const withoutSecrets = (answer: string) =>
  oneLine(answer)
    .slice(0, 500)
    .replace(/\S*(:\/\/|\/enter)\S*/g, '[link]')
    .replace(/\S*@\S*/g, '[address]');

/** The one way out for mail. Without SMTP_URL it contacts nobody. Send from a task, which tries again. */
@Injectable()
export class Mailer {
  readonly isOn: boolean;
  readonly from: string;
  private transport?: Promise<Transporter>;
  private rest?: { until: number; failure: MailFailure };

  constructor(
    private readonly config: Config,
    private readonly limits: RateLimits,
  ) {
    this.isOn = config.env.SMTP_URL !== undefined;
    this.from = config.env.MAIL_FROM ?? `Tradecraft <no-reply@${new URL(config.origin).hostname}>`;
  }

  /** Never made from a request's Host header, with which a stranger could point a link at their own site. */
  linkTo(path: string): string {
    return this.config.origin + path;
  }

  refuseIfOff(): void {
    if (!this.isOn) throw new Refusal(409, 'mail-off', message('refusal.people.mailOff'));
  }

  /** Call it before scheduling mail to an address that its owner may not have confirmed. It refuses past the limit. */
  allowUnconfirmed(address: string): void {
    this.refuseIfOff();
    this.limits.spend('unconfirmed-mail', address.toLowerCase());
  }

  /** Throws a `MailFailure`. */
  async send(mail: Mail): Promise<void> {
    if (this.rest && this.rest.until > Date.now()) throw this.rest.failure;
    await this.sendAtOnce(mail);
  }

  /** As `send`, and also while the mail server is being left alone. For a test by an admin. */
  async sendAtOnce(mail: Mail): Promise<void> {
    if (!this.isOn) throw new MailFailure('SMTP_URL is not set', true);
    const extra = Object.entries(mail.headers ?? {}).map(([name, value]) => [name, oneLine(value)] as const);
    try {
      const transport = await (this.transport ??= this.createTransport());
      await transport.sendMail({
        from: this.from,
        to: { name: '', address: mail.to },
        subject: oneLine(mail.subject),
        text: asText(mail),
        html: asHtml(mail),
        headers: { 'Auto-Submitted': 'auto-generated', ...Object.fromEntries(extra) },
        messageId: mail.id && `<${mail.id}@${new URL(this.config.origin).hostname}>`,
        attachments: mail.calendar
          ? [{ filename: 'match.ics', contentType: 'text/calendar; method=PUBLISH', content: mail.calendar }]
          : [],
        disableFileAccess: true,
        disableUrlAccess: true,
      });
      this.rest = undefined;
    } catch (error) {
      const { code, permanent = false, command } = error as NodemailerError;
      // A wrong password or sender is refused for good too, but an admin can mend those.
      const isFinal = permanent && (command === 'RCPT TO' || command === 'DATA');
      const failure = new MailFailure(withoutSecrets(causeOf(error)), isFinal);
      if (code === 'ETIMEDOUT') this.rest = { until: Date.now() + REST_AFTER_TIMEOUT_MS, failure };
      throw failure;
    }
  }

  /** Loaded late, since most servers never send mail. */
  private async createTransport(): Promise<Transporter> {
    const { createTransport } = await import('nodemailer');
    return createTransport({
      url: this.config.env.SMTP_URL,
      dnsTimeout: PATIENCE_MS,
      connectionTimeout: PATIENCE_MS,
      greetingTimeout: PATIENCE_MS,
      socketTimeout: 2 * PATIENCE_MS,
    });
  }
}
