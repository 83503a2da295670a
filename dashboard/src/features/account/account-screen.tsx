'use client';
import type { Me } from '@tradecraft/contracts';
import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { api, refresh, sessionChanged, useMe } from '../../api';
import { Button, confirm, Field, Form, Page, PageSkeleton, Section, toast, useAction } from '../../ui';
import { AccessForms } from './access-forms';
import { NameField, NewPasswordField } from './credential-fields';
import { ApiToken, OtherDevice } from './secret-sections';
import { YourData } from './your-data';

const GUEST_WARNING = {
  title: 'Sign out for good?',
  body: 'A guest has no password, so you cannot get back to your seats and games. Create an account first to keep them.',
  action: 'Sign out',
  danger: true,
};

function ChangePassword() {
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  return (
    <Section title="Password">
      <Form
        key={changes}
        submit="Change my password"
        variant="secondary"
        onSubmit={async (value) => {
          await api.put('/me/password', { current: value('current'), password: value('password') });
          await sessionChanged();
          setChanges(changes + 1);
          toast('Your password is changed.');
        }}
      >
        <Field
          label="Current password"
          name="current"
          type="password"
          required
          autoComplete="current-password"
        />
        <NewPasswordField label="New password" />
      </Form>
    </Section>
  );
}

function Account({ person }: { person: NonNullable<Me['person']> }) {
  const signOut = useAction(async () => {
    if (person.guest && !(await confirm(GUEST_WARNING))) return;
    await api.delete('/sessions/current');
    await sessionChanged();
  });
  return (
    <Page
      narrow
      eyebrow={person.guest ? 'Guest' : 'Account'}
      title={person.name}
      lead={person.email ?? 'Only this browser knows you.'}
      actions={
        <Button icon={<LogOut />} busy={signOut.busy} onClick={() => signOut.run()}>
          Sign out
        </Button>
      }
    >
      {person.guest && <AccessForms guest />}
      <OtherDevice />
      <Section title="Name">
        <Form
          submit="Change my name"
          variant="secondary"
          onSubmit={async (value) => {
            await api.patch('/me', { name: value('name') });
            await refresh('/me');
            toast('Your name is changed.');
          }}
        >
          <NameField name={person.name} />
        </Form>
      </Section>
      {!person.guest && <ChangePassword />}
      <ApiToken />
      <YourData />
    </Page>
  );
}

export function AccountScreen() {
  const { person, loading } = useMe();
  if (loading) return <PageSkeleton title="Account" />;
  if (person) return <Account key={person.id} person={person} />;
  return (
    <Page
      narrow
      title="Your account"
      lead="You can play without one. With one, your games follow you to any device."
    >
      <AccessForms guest={false} />
    </Page>
  );
}
