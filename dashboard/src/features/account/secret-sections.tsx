import type { Link, Session } from '@tradecraft/contracts';
import { KeyRound, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { request } from '../../api';
import { t, rich } from '../../i18n';
import { Button, CopyLink, CopyText, LocalTime, QrCode, Row, Section, useAction } from '../../ui';

export function OtherDevice() {
  const [link, setLink] = useState<Link>();
  const { run, busy } = useAction(async () => setLink(await request('POST /me/device-links')));
  return (
    <Section title={t('account.device.title')} lead={t('account.device.lead')}>
      {link && (
        <>
          <QrCode path={link.path} label={t('account.device.qr')} size={200} />
          <CopyLink label={t('account.device.link')} path={link.path} />
          <p className="muted">
            {rich('account.device.until', { time: <LocalTime at={link.expiresAt} format="time" /> })}
          </p>
        </>
      )}
      <Row>
        <Button icon={<Smartphone />} busy={busy} onClick={() => run()}>
          {link ? t('account.device.makeAnother') : t('account.device.make')}
        </Button>
      </Row>
    </Section>
  );
}

export function ApiToken() {
  const [session, setSession] = useState<Session>();
  const { run, busy } = useAction(async () => setSession(await request('POST /me/tokens')));
  return (
    <Section
      title={t('account.token.title')}
      lead={rich('account.token.lead', { link: (text) => <a href="/api/docs">{text}</a> })}
    >
      {session ? (
        <CopyText label={t('account.token.label')} text={session.token} />
      ) : (
        <Row>
          <Button icon={<KeyRound />} busy={busy} onClick={() => run()}>
            {t('account.token.make')}
          </Button>
        </Row>
      )}
    </Section>
  );
}
