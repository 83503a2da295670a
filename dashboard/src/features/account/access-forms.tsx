import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request, sessionChanged } from '../../api';
import { t } from '../../i18n';
import { ActionButton, Button, Field, Form, type FormValues, Panel, Stack, Switch, Tabs } from '../../ui';
import { ByMail } from './by-mail';
import { EmailField, NameField, NewPasswordField } from './credential-fields';
import { confirmLeaving } from './merge-choice';
import { leaveFor, useNextPage, useSignInOptions } from './sign-in-options';

/** Signing in or up, for a visitor or for the guest of that name. */
export function AccessForms({ guest }: { guest?: string }) {
  const router = useRouter();
  const next = useNextPage();
  const { mail, providers = [] } = useSignInOptions() ?? {};
  const [isByMail, setByMail] = useState(false);
  const [tab, setTab] = useState<'sign-in' | 'sign-up'>(guest ? 'sign-up' : 'sign-in');
  const [merge, setMerge] = useState(true);

  const tabs = [
    { value: 'sign-in', label: t('shell.signIn') },
    { value: 'sign-up', label: t('account.access.createTab') },
  ] as const;

  async function goOn() {
    await sessionChanged();
    if (next) router.push(next);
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

  const forgotten = (
    <Button variant="quiet" onClick={() => setByMail(true)}>
      {t('signIn.byMail.open')}
    </Button>
  );

  if (isByMail)
    return (
      <Panel>
        <ByMail next={next} onBack={() => setByMail(false)} />
      </Panel>
    );
  return (
    <Panel>
      {providers.length > 0 && (
        <Stack gap={2}>
          {providers.map(({ id, name }) => (
            <ActionButton key={id} action={() => leaveFor(id, next)}>
              {t('signIn.continueWith', { provider: name })}
            </ActionButton>
          ))}
          <p className="muted">{t(guest ? 'signIn.guestKeeps' : 'signIn.orEmail')}</p>
        </Stack>
      )}
      <Tabs label={t('account.access.label')} tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'sign-in' ? (
          <Form key={tab} submit={t('shell.signIn')} onSubmit={signIn} actions={mail && forgotten}>
            <EmailField />
            <Field
              label={t('account.password')}
              name="password"
              type="password"
              required
              autoComplete="current-password"
              hint={mail === false ? t('signIn.byMail.off') : undefined}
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
