import { type MailServer, startMailServer } from '@tradecraft/testing';
import 'reflect-metadata';
import { Config } from '../../src/platform/config';
import { Mailer } from '../../src/platform/mail/mailer';
import { RateLimits } from '../../src/platform/rate-limits';
import type { Signals } from '../../src/platform/signals';

let smtp: MailServer;
beforeAll(async () => (smtp = await startMailServer()));
afterAll(() => smtp.stop());

function mailerWith(variables: Record<string, string>): Mailer {
  const config = new Config('all', { PUBLIC_URL: 'https://games.example.org/', ...variables });
  const loneNode = { on: () => {}, send: () => {} } as unknown as Signals;
  return new Mailer(config, new RateLimits(config, loneNode));
}

const note = { to: 'ada@example.org', subject: 'Hello', body: [] };

test('what a user wrote stays text, in the headers and in both bodies', async () => {
  const mailer = mailerWith(smtp.env);
  const name = 'Zoë <b>&"\r\nBcc: ben@example.org';
  await mailer.send({
    to: 'ada@example.org',
    subject: `From ${name}`,
    body: [name],
    action: { label: name, url: mailer.linkTo('/games?a=1&b=2') },
    headers: { 'X-League': name },
    calendar: 'BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n',
    id: 'one-mail',
  });

  const mail = await smtp.next('ada@example.org');
  expect(mail).toMatchObject({
    recipients: ['ada@example.org'],
    from: { name: 'Tradecraft', address: 'no-reply@games.example.org' },
    subject: 'From Zoë <b>&" Bcc: ben@example.org',
    messageId: '<one-mail@games.example.org>',
    links: ['https://games.example.org/games?a=1&b=2'],
    attachments: [{ filename: 'match.ics', mimeType: 'text/calendar' }],
  });
  expect(mail.header('bcc')).toBeUndefined();
  expect(mail.text).toContain('Zoë <b>&" Bcc: ben@example.org');
  expect(mail.html).toContain('Zoë &lt;b&gt;&amp;&quot;');
  expect(mail.html).not.toContain('<b>');
});

test('a failure says whether to try again, and names no address', async () => {
  const to = 'full@example.org';
  for (const [code, isFinal] of [
    [550, true],
    [451, false],
  ] as const) {
    smtp.refusals.set(to, code);
    await expect(mailerWith(smtp.env).send({ ...note, to })).rejects.toMatchObject({
      isFinal,
      message: expect.stringContaining(`${code} [address] takes no mail`) as string,
    });
  }
  const wrongPassword = mailerWith({ SMTP_URL: smtp.env.SMTP_URL.replace('smtp-secret', 'other') });
  await expect(wrongPassword.send(note)).rejects.toMatchObject({ isFinal: false });
});

test('an address that nobody has confirmed gets five mails, and then has to wait', () => {
  const mailer = mailerWith(smtp.env);
  for (let count = 0; count < 5; count++) mailer.allowUnconfirmed('ada@example.org');
  expect(() => mailer.allowUnconfirmed('Ada@example.org')).toThrow(/Too many mails/);
  expect(() => mailer.allowUnconfirmed('ben@example.org')).not.toThrow();
});

test('without SMTP_URL mail is off, and a wrong setting stops the start', async () => {
  expect(() => mailerWith({}).allowUnconfirmed('ada@example.org')).toThrow(/sends no mail/);
  await expect(mailerWith({}).send(note)).rejects.toMatchObject({ isFinal: true });
  expect(() => mailerWith({ SMTP_URL: 'mail.example.org' })).toThrow(/^SMTP_URL must be a URL/);
  expect(() => mailerWith({ MAIL_FROM: 'The League' })).toThrow(/^MAIL_FROM must be/);
});
