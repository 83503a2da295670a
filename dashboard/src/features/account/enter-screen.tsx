'use client';
import type { LinkPreview, LinkPurpose, Redeemed } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { api, isTransient, sessionChanged, useMe } from '../../api';
import {
  Button,
  EmptyState,
  ErrorState,
  Form,
  type FormValues,
  Notice,
  Page,
  PageSkeleton,
  Panel,
  useLocationPart,
} from '../../ui';
import { EmailField, NameField, NewPasswordField } from './credential-fields';

const TEXTS: Record<LinkPurpose, (name: string) => { title: string; lead: string; submit: string }> = {
  device: (name) => ({
    title: 'Continue on this device',
    lead: `You will be signed in as ${name}, with the same seats and games.`,
    submit: `Continue as ${name}`,
  }),
  claim: (name) => ({
    title: `Welcome, ${name}`,
    lead: 'This link is yours alone. It signs you in to the place that is kept for you.',
    submit: `Continue as ${name}`,
  }),
  'first-admin': () => ({
    title: 'Set up this server',
    lead: 'Create the first admin account. It can give roles to everyone else.',
    submit: 'Create the admin account',
  }),
  'password-reset': (name) => ({
    title: 'Choose a new password',
    lead: `For the account of ${name}.`,
    submit: 'Save and sign in',
  }),
};

/** A link is spent only by a click, so that a chat app's preview of it can't use it up. */
function Redeem({ token, purpose, name }: LinkPreview & { token: string }) {
  const router = useRouter();
  const { person } = useMe();
  const { title, lead, submit } = TEXTS[purpose](name ?? 'you');

  async function redeem(value: FormValues) {
    const typed = (field: string) => value(field) || undefined;
    const { next } = await api.post<Redeemed>('/links/redeem', {
      token,
      name: typed('name'),
      email: typed('email'),
      password: typed('password'),
    });
    await sessionChanged();
    router.replace(next);
  }

  return (
    <Page narrow eyebrow="Single-use link" title={title} lead={lead}>
      <Panel>
        <Form submit={submit} onSubmit={redeem}>
          {person && name !== null && person.name !== name && (
            <Notice>This browser is signed in as {person.name}. Going on signs them out here.</Notice>
          )}
          {purpose === 'first-admin' && (
            <>
              <NameField />
              <EmailField />
            </>
          )}
          {(purpose === 'first-admin' || purpose === 'password-reset') && <NewPasswordField />}
        </Form>
      </Panel>
    </Page>
  );
}

export function EnterScreen() {
  const token = useLocationPart('hash')?.slice(1);
  const { data, error, refetch } = useQuery({
    queryKey: ['link', token],
    queryFn: () => api.post<LinkPreview>('/links/preview', { token }),
    enabled: Boolean(token),
    staleTime: 'static',
  });
  if (token && data) return <Redeem token={token} {...data} />;
  if (token !== '' && !error) return <PageSkeleton title="Opening your link" />;
  return (
    <Page narrow eyebrow="Single-use link" title="This link does not work">
      {error && isTransient(error) ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <EmptyState title="Ask for a new one" action={<Button href="/account">Sign in instead</Button>}>
          {error?.message ?? 'Its last part, after the # sign, is missing.'}
        </EmptyState>
      )}
    </Page>
  );
}
