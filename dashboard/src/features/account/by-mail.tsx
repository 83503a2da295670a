import type { MailedLinkRequest } from '@tradecraft/contracts';
import { useState } from 'react';
import { request } from '../../api';
import { rich, t } from '../../i18n';
import { Button, CardChoice, Form, Row, Section } from '../../ui';
import { EmailField } from './credential-fields';

const PURPOSES = ['sign-in', 'password-reset'] as const;

/** For someone who can't sign in with a password. */
export function ByMail({ next, onBack }: { next?: string; onBack: () => void }) {
  const [purpose, setPurpose] = useState<MailedLinkRequest['purpose']>('sign-in');
  const [sentTo, setSentTo] = useState<string>();
  const back = (
    <Button variant="quiet" onClick={onBack}>
      {t('signIn.byMail.back')}
    </Button>
  );

  if (sentTo)
    return (
      <Section title={t('signIn.byMail.sentTitle')}>
        <p role="status" style={{ overflowWrap: 'anywhere' }}>
          {rich('signIn.byMail.sent', { email: sentTo })}
        </p>
        {purpose === 'sign-in' && <p className="muted">{t('signIn.byMail.unconfirmed')}</p>}
        <Row>
          <Button autoFocus onClick={() => setSentTo(undefined)}>
            {t('signIn.byMail.again')}
          </Button>
          {back}
        </Row>
      </Section>
    );
  return (
    <Section title={t('signIn.byMail.title')}>
      <Form
        submit={t('signIn.byMail.send')}
        actions={back}
        onSubmit={async (value) => {
          await request('POST /mailed-links', { body: { email: value('email'), purpose, next } });
          setSentTo(value('email'));
        }}
      >
        <EmailField autoFocus />
        <CardChoice
          label={t('signIn.byMail.question')}
          options={PURPOSES.map((value) => ({
            value,
            title: t(`signIn.byMail.${value}.title`),
            text: t(`signIn.byMail.${value}.text`),
          }))}
          value={purpose}
          onChange={setPurpose}
        />
      </Form>
    </Section>
  );
}
