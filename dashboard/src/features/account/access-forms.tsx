import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request, sessionChanged } from '../../api';
import { t } from '../../i18n';
import { Field, Form, type FormValues, Panel, Switch, Tabs, useSearchParam } from '../../ui';
import { EmailField, NameField, NewPasswordField } from './credential-fields';
import { confirmLeaving } from './merge-choice';

/** Anything looser could lead off this server. */
const LOCAL_PATH = /^\/(\w[\w/-]*)?([?#].*)?$/;

/** Signing in or up, for a visitor or for the guest of that name. */
export function AccessForms({ guest }: { guest?: string }) {
  const router = useRouter();
  const [next] = useSearchParam('next');
  const [tab, setTab] = useState<'sign-in' | 'sign-up'>(guest ? 'sign-up' : 'sign-in');
  const [merge, setMerge] = useState(true);

  const tabs = [
    { value: 'sign-in', label: t('shell.signIn') },
    { value: 'sign-up', label: t('account.access.createTab') },
  ] as const;

  async function goOn() {
    await sessionChanged();
    if (next && LOCAL_PATH.test(next)) router.push(next);
  }

  async function signIn(value: FormValues) {
    if (guest && !merge && !(await confirmLeaving(guest))) return;
    const body = { email: value('email'), password: value('password'), merge: Boolean(guest) && merge };
    await request('POST /sessions', { body });
    await goOn();
  }

  async function signUp(value: FormValues) {
    const body = { name: value('name') || undefined, email: value('email'), password: value('password') };
    await request('POST /accounts', { body });
    await goOn();
  }

  return (
    <Panel>
      <Tabs label={t('account.access.label')} tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'sign-in' ? (
          <Form key={tab} submit={t('shell.signIn')} onSubmit={signIn}>
            <EmailField />
            <Field
              label={t('account.password')}
              name="password"
              type="password"
              required
              autoComplete="current-password"
              hint={t('account.access.forgotten')}
            />
            {guest && (
              <Switch
                label={t('account.merger.bring', { name: guest })}
                hint={t('account.merger.bringHint')}
                checked={merge}
                onChange={setMerge}
              />
            )}
          </Form>
        ) : (
          <Form key={tab} submit={t('account.access.create')} onSubmit={signUp}>
            {guest ? <p className="muted">{t('account.access.keepGames')}</p> : <NameField />}
            <EmailField />
            <NewPasswordField />
          </Form>
        )}
      </Tabs>
    </Panel>
  );
}
