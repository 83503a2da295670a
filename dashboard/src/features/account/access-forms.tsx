import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request, sessionChanged } from '../../api';
import { t } from '../../i18n';
import { Field, Form, type FormValues, Panel, Tabs, useSearchParam } from '../../ui';
import { EmailField, NameField, NewPasswordField } from './credential-fields';

/** Anything looser could lead off this server. */
const LOCAL_PATH = /^\/(\w[\w/-]*)?(\?.*)?$/;

/** Signing in or up, for a visitor or a guest. */
export function AccessForms({ guest }: { guest: boolean }) {
  const router = useRouter();
  const [next] = useSearchParam('next');
  const [tab, setTab] = useState<'sign-in' | 'sign-up'>(guest ? 'sign-up' : 'sign-in');

  const tabs = [
    { value: 'sign-in', label: t('shell.signIn') },
    { value: 'sign-up', label: t('account.access.createTab') },
  ] as const;

  async function enter(route: 'POST /sessions' | 'POST /accounts', value: FormValues) {
    const body = { name: value('name') || undefined, email: value('email'), password: value('password') };
    await request(route, { body });
    await sessionChanged();
    if (next && LOCAL_PATH.test(next)) router.push(next);
  }

  return (
    <Panel>
      <Tabs label={t('account.access.label')} tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'sign-in' ? (
          <Form key={tab} submit={t('shell.signIn')} onSubmit={(value) => enter('POST /sessions', value)}>
            {guest && <p className="muted">{t('account.access.guestGames')}</p>}
            <EmailField />
            <Field
              label={t('account.password')}
              name="password"
              type="password"
              required
              autoComplete="current-password"
              hint={t('account.access.forgotten')}
            />
          </Form>
        ) : (
          <Form
            key={tab}
            submit={t('account.access.create')}
            onSubmit={(value) => enter('POST /accounts', value)}
          >
            {guest ? <p className="muted">{t('account.access.keepGames')}</p> : <NameField />}
            <EmailField />
            <NewPasswordField />
          </Form>
        )}
      </Tabs>
    </Panel>
  );
}
