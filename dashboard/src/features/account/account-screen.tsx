'use client';
import type { Me } from '@tradecraft/contracts';
import { LogOut } from 'lucide-react';
import { reload, request, sessionChanged, useMe } from '../../api';
import { t } from '../../i18n';
import { Button, confirm, Form, Page, PageSkeleton, Section, toast, useAction } from '../../ui';
import { AccessForms } from './access-forms';
import { NameField } from './credential-fields';
import { ApiToken, OtherDevice } from './secret-sections';
import { WaysIn } from './ways-in';
import { YourData } from './your-data';

const guestWarning = () => ({
  title: t('account.signOutTitle'),
  body: t('account.signOutWarning'),
  action: t('account.signOut'),
  danger: true,
});

function Account({ person }: { person: NonNullable<Me['person']> }) {
  const signOut = useAction(async () => {
    if (person.guest && !(await confirm(guestWarning()))) return;
    await request('DELETE /sessions/current');
    await sessionChanged();
  });
  return (
    <Page
      narrow
      eyebrow={person.guest ? t('account.guest') : t('account.title')}
      title={person.name}
      lead={person.guest && t('account.guestLead')}
      actions={
        <Button icon={<LogOut />} busy={signOut.busy} onClick={() => signOut.run()}>
          {t('account.signOut')}
        </Button>
      }
    >
      {person.guest ? <AccessForms guest={person.name} /> : <WaysIn />}
      <OtherDevice />
      <Section title={t('account.name')}>
        <Form
          submit={t('account.changeName')}
          variant="secondary"
          onSubmit={async (value) => {
            await request('PATCH /me', { body: { name: value('name') } });
            await reload('GET /me');
            toast(t('account.nameChanged'));
          }}
        >
          <NameField name={person.name} />
        </Form>
      </Section>
      <ApiToken />
      <YourData />
    </Page>
  );
}

export function AccountScreen() {
  const { person, suspension, loading } = useMe();
  if (loading) return <PageSkeleton title={t('account.title')} />;
  if (person) return <Account key={person.id} person={person} />;
  return (
    <Page narrow title={t('account.visitorTitle')} lead={t('account.visitorLead')}>
      <AccessForms guest={suspension?.guest ? suspension.name : undefined} />
    </Page>
  );
}
