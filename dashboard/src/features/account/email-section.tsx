import type { MySignIn } from '@tradecraft/contracts';
import { reload, request } from '../../api';
import { rich, t } from '../../i18n';
import { ActionButton, Badge, DialogButton, Field, Form, Notice, Row, Section } from '../../ui';
import { useSignInOptions } from './sign-in-options';

function AddressForm({ hasPassword, onDone }: { hasPassword: boolean; onDone: () => void }) {
  return (
    <Form
      submit={t('signIn.email.save')}
      onSubmit={async (value) => {
        await request('PUT /me/email', { body: { email: value('email'), password: value('password') } });
        await reload('GET /me');
        onDone();
      }}
    >
      <Field label={t('signIn.email.newAddress')} name="email" type="email" required autoComplete="email" />
      {hasPassword && (
        <Field
          label={t('signIn.email.yourPassword')}
          name="password"
          type="password"
          required
          autoComplete="current-password"
        />
      )}
    </Form>
  );
}

export function EmailSection({ email, confirmed, confirmation, hasPassword }: MySignIn) {
  const mail = useSignInOptions()?.mail;
  const change = t(email ? 'signIn.email.change' : 'signIn.email.add');
  const needsConfirming = mail && email && (!confirmed || confirmation);

  async function send() {
    await request('POST /me/email/confirmation');
    await reload('GET /me/sign-in');
  }

  return (
    <div id="email" style={{ overflowWrap: 'anywhere' }}>
      <Section title={t('signIn.email.title')}>
        {email ? (
          <Row>
            <b>{email}</b>
            {mail && (
              <Badge tone={confirmed ? 'good' : 'brass'}>
                {t(confirmed ? 'signIn.email.confirmed' : 'signIn.email.unconfirmed')}
              </Badge>
            )}
          </Row>
        ) : (
          <p className="muted">{t('signIn.email.none')}</p>
        )}
        {mail === false && <p className="muted">{t('signIn.email.mailOff')}</p>}
        {mail && email && !confirmed && <p className="muted">{t('signIn.email.why')}</p>}
        {mail && confirmation && (
          <Notice tone={confirmation.state === 'failed' ? 'danger' : 'neutral'}>
            {rich(`signIn.email.${confirmation.state}`, { email: confirmation.email })}
          </Notice>
        )}
        <Row>
          {needsConfirming && (
            <ActionButton variant={confirmation ? 'secondary' : 'primary'} action={send}>
              {t(confirmation ? 'signIn.email.sendAgain' : 'signIn.email.send')}
            </ActionButton>
          )}
          <DialogButton
            heading={change}
            content={(close) => <AddressForm hasPassword={hasPassword} onDone={close} />}
          >
            {change}
          </DialogButton>
        </Row>
      </Section>
    </div>
  );
}
