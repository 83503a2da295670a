'use client';
import type { LinkPreview } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { isTransient, request, sessionChanged, useMe } from '../../api';
import { t } from '../../i18n';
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

/** A link is spent only by a click, so that a chat app's preview of it can't use it up. */
function Redeem({ token, purpose, name }: LinkPreview & { token: string }) {
  const router = useRouter();
  const { person } = useMe();
  const text = (part: 'title' | 'lead' | 'submit') =>
    t(`account.link.purpose.${purpose}.${part}`, { name: name ?? '' });

  async function redeem(value: FormValues) {
    const typed = (field: string) => value(field) || undefined;
    const { next } = await request('POST /links/redeem', {
      body: {
        token,
        name: typed('name'),
        email: typed('email'),
        password: typed('password'),
      },
    });
    await sessionChanged();
    router.replace(next);
  }

  return (
    <Page narrow eyebrow={t('account.link.eyebrow')} title={text('title')} lead={text('lead')}>
      <Panel>
        <Form submit={text('submit')} onSubmit={redeem}>
          {person && name !== null && person.name !== name && (
            <Notice>{t('account.link.replaces', { name: person.name })}</Notice>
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
    queryFn: () => request('POST /links/preview', { body: { token: token ?? '' } }),
    enabled: Boolean(token),
    staleTime: 'static',
  });
  if (token && data) return <Redeem token={token} {...data} />;
  if (token !== '' && !error) return <PageSkeleton title={t('account.link.opening')} />;
  return (
    <Page narrow eyebrow={t('account.link.eyebrow')} title={t('account.link.broken')}>
      {error && isTransient(error) ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <EmptyState
          title={t('account.link.askAgain')}
          action={<Button href="/account">{t('account.link.signIn')}</Button>}
        >
          {error?.message ?? t('account.link.cutOff')}
        </EmptyState>
      )}
    </Page>
  );
}
