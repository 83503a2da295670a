import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api, sessionChanged } from '../../api';
import { Field, Form, type FormValues, Panel, Tabs, useSearchParam } from '../../ui';
import { EmailField, NameField, NewPasswordField } from './credential-fields';

const TABS = [
  { value: 'sign-in', label: 'Sign in' },
  { value: 'sign-up', label: 'Create an account' },
] as const;

/** Anything looser could lead off this server. */
const LOCAL_PATH = /^\/(\w[\w/-]*)?(\?.*)?$/;

/** Signing in or up, for a visitor or a guest. */
export function AccessForms({ guest }: { guest: boolean }) {
  const router = useRouter();
  const [next] = useSearchParam('next');
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>(guest ? 'sign-up' : 'sign-in');

  async function enter(path: string, value: FormValues) {
    await api.post(path, {
      name: value('name') || undefined,
      email: value('email'),
      password: value('password'),
    });
    await sessionChanged();
    if (next && LOCAL_PATH.test(next)) router.push(next);
  }

  return (
    <Panel>
      <Tabs label="Sign in or create an account" tabs={TABS} value={tab} onChange={setTab}>
        {tab === 'sign-in' ? (
          <Form key={tab} submit="Sign in" onSubmit={(value) => enter('/sessions', value)}>
            {guest && (
              <p className="muted">
                The games that you played as a guest do not move to an existing account.
              </p>
            )}
            <EmailField />
            <Field
              label="Password"
              name="password"
              type="password"
              required
              autoComplete="current-password"
              hint="Forgotten it? An admin of this server can give you a link to set a new one."
            />
          </Form>
        ) : (
          <Form key={tab} submit="Create my account" onSubmit={(value) => enter('/accounts', value)}>
            {guest ? (
              <p className="muted">You keep your name and all your games, and can sign in from anywhere.</p>
            ) : (
              <NameField />
            )}
            <EmailField />
            <NewPasswordField />
          </Form>
        )}
      </Tabs>
    </Panel>
  );
}
