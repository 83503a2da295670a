import type { Link, Session } from '@tradecraft/contracts';
import { KeyRound, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../api';
import { Button, CopyLink, CopyText, LocalTime, QrCode, Row, Section, useAction } from '../../ui';

export function OtherDevice() {
  const [link, setLink] = useState<Link>();
  const { run, busy } = useAction(async () => setLink(await api.post<Link>('/me/device-links')));
  return (
    <Section
      title="Continue on another device"
      lead="Open the link there and you are in the same seat, with the same key. Share it with nobody."
    >
      {link && (
        <>
          <QrCode path={link.path} label="QR code of the sign-in link" size={200} />
          <CopyLink label="Sign-in link" path={link.path} />
          <p className="muted">
            It works once, until <LocalTime at={link.expiresAt} format="time" />.
          </p>
        </>
      )}
      <Row>
        <Button icon={<Smartphone />} busy={busy} onClick={() => run()}>
          {link ? 'Make another link' : 'Make a link'}
        </Button>
      </Row>
    </Section>
  );
}

export function ApiToken() {
  const [session, setSession] = useState<Session>();
  const { run, busy } = useAction(async () => setSession(await api.post<Session>('/me/tokens')));
  return (
    <Section
      title="API token"
      lead={
        <>
          A program that sends it as a bearer token acts as you. It is shown once. See the{' '}
          <a href="/api/docs">API reference</a>.
        </>
      }
    >
      {session ? (
        <CopyText label="Token" text={session.token} />
      ) : (
        <Row>
          <Button icon={<KeyRound />} busy={busy} onClick={() => run()}>
            Make a token
          </Button>
        </Row>
      )}
    </Section>
  );
}
