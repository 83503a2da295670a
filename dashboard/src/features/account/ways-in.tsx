import { useState } from 'react';
import { request, sessionChanged, useRoute } from '../../api';
import { t } from '../../i18n';
import { Field, Form, Loaded, Section, toast } from '../../ui';
import { NewPasswordField } from './credential-fields';
import { EmailSection } from './email-section';
import { LinkedAccounts } from './linked-accounts';

/** A mail is sent by a worker, and its link may be opened on another device. Neither tells this page. */
const ASK_AGAIN_MS = { waiting: 1000, sent: 5000, failed: false } as const;

function Password({ hasOne }: { hasOne: boolean }) {
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  return (
    <Section title={t('account.password')} lead={!hasOne && t('signIn.password.none')}>
      <Form
        key={changes}
        submit={hasOne ? t('account.changePassword') : t('signIn.password.add')}
        variant="secondary"
        onSubmit={async (value) => {
          await request('PUT /me/password', {
            body: { current: value('current'), password: value('password') },
          });
          await sessionChanged();
          setChanges(changes + 1);
          toast(t('account.passwordChanged'));
        }}
      >
        {hasOne && (
          <Field
            label={t('account.currentPassword')}
            name="current"
            type="password"
            required
            autoComplete="current-password"
          />
        )}
        <NewPasswordField label={t('account.newPassword')} />
      </Form>
    </Section>
  );
}

/** An account's address, providers and password. */
export function WaysIn() {
  const query = useRoute('GET /me/sign-in', {}, undefined, {
    refetchInterval: ({ state: { data } }) =>
      data?.confirmation ? ASK_AGAIN_MS[data.confirmation.state] : false,
  });
  return (
    <Loaded query={query}>
      {(mine) => (
        <>
          <EmailSection {...mine} />
          <LinkedAccounts linked={mine.linked} />
          {mine.email && <Password hasOne={mine.hasPassword} />}
        </>
      )}
    </Loaded>
  );
}
