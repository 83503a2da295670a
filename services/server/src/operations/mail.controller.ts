import { Controller } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { Config } from '../platform/config';
import { t } from '../platform/i18n';
import { Mailer, MailFailure } from '../platform/mail/mailer';
import { Refusal } from '../platform/refusal';
import { type Call, Route } from '../platform/route';

@Controller()
export class MailController {
  constructor(
    private readonly config: Config,
    private readonly mailer: Mailer,
  ) {}

  @Route('GET /admin/mail')
  setup() {
    const { origin, env } = this.config;
    const server = env.SMTP_URL ? new URL(env.SMTP_URL).host : null;
    return { server, from: this.mailer.from, origin, hasPublicUrl: env.PUBLIC_URL !== undefined };
  }

  /** The one mail that is no task: its whole point is the mail server's answer, now. */
  @Route('POST /admin/mail/test')
  async test({ body: { email } }: Call<'POST /admin/mail/test'>) {
    this.mailer.refuseIfOff();
    const { origin } = this.config;
    await this.mailer
      .sendAtOnce({
        to: email,
        subject: t('mail.test.subject'),
        body: [t('mail.test.body', { site: new URL(origin).host })],
        action: { label: t('mail.test.action'), url: origin },
      })
      .catch((error: unknown) => {
        if (!(error instanceof MailFailure)) throw error;
        throw new Refusal(409, 'mail-failed', message('refusal.signIn.mailFailed', { cause: error.message }));
      });
  }
}
