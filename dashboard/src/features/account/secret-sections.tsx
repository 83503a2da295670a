import type { Link, Session } from '@tradecraft/contracts';
import { KeyRound, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { request } from '../../api';
import { t, rich } from '../../i18n';
import { Button, CopyText, Row, Section, useAction } from '../../ui';
import { DeviceLink } from './device-link';

export function OtherDevice() {
  const [link, setLink] = useState<Link>();
  const { run, busy } = useAction(async () => setLink(await request('POST /me/device-links')));
  return (
    <Section title={t('account.device.title')} lead={t('account.device.lead')}>
      {link && <DeviceLink link={link} />}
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
