import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Email } from 'postal-mime';
import { eventually } from './eventually';

export interface ReceivedMail extends Email {
  /** From the envelope, which decides who gets it. */
  recipients: string[];
  /** Each URL in the plain text, in order. */
  links: string[];
  /** By its name in lower case. */
  header(name: string): string | undefined;
}

export interface MailServer {
  /** For `startServer({ env })`. */
  env: { SMTP_URL: string };
  received: ReceivedMail[];
  /** The SMTP code with which to refuse an address: 550 for good, 451 for now. */
  refusals: Map<string, number>;
  /** Waits for a mail to that address that no earlier call has given. */
  next(address: string, subject?: RegExp): Promise<ReceivedMail>;
  stop(): Promise<void>;
}

/** A real SMTP server on loopback, which asks for a password and parses what it gets. */
export async function startMailServer(): Promise<MailServer> {
  const [{ SMTPServer }, { default: PostalMime }] = await Promise.all([
    import('smtp-server'),
    import('postal-mime'),
  ]);
  const received: ReceivedMail[] = [];
  const given = new Set<ReceivedMail>();
  const refusals = new Map<string, number>();
  const [user, password] = ['tradecraft', 'smtp-secret'];

  async function receive(source: Buffer, recipients: string[]) {
    const mail = await PostalMime.parse(source);
    const header = (name: string) => mail.headers.find(({ key }) => key === name)?.value;
    received.push({ ...mail, recipients, links: mail.text?.match(/https?:\/\/\S+/g) ?? [], header });
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth(auth, _session, done) {
      if (auth.username === user && auth.password === password) done(null, { user });
      else done(new Error('Wrong user or password'));
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals.get(address);
      done(responseCode ? Object.assign(new Error(`<${address}> takes no mail`), { responseCode }) : null);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((source) => receive(source, recipients))
        .then(() => done(), done);
    },
  });
  // A sender that a test kills resets its connection.
  server.on('error', () => {});
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.server.address() as AddressInfo;

  return {
    env: { SMTP_URL: `smtp://${user}:${password}@127.0.0.1:${port}` },
    received,
    refusals,
    next: (address, subject = /^/) =>
      eventually(() => {
        const mail = received.find(
          (one) => !given.has(one) && one.recipients.includes(address) && subject.test(one.subject ?? ''),
        );
        if (!mail) throw new Error(`No new mail to ${address} has a subject like ${subject}`);
        given.add(mail);
        return mail;
      }),
    stop: () => new Promise((closed) => server.close(closed)),
  };
}
