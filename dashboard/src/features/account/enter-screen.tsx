'use client';
import type { LinkPreview } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { isTransient, request, sessionChanged, useMe } from '../../api';
import { t } from '../../i18n';
import {
  Button,
  CopyLink,
  EmptyState,
  ErrorState,
  Form,
  type FormValues,
  More,
  Page,
  PageSkeleton,
  Panel,
  useLocationPart,
} from '../../ui';
import { EmailField, NameField, NewPasswordField } from './credential-fields';
import { type Choice, confirmLeaving, MergeChoice } from './merge-choice';

/** A link is spent only by a click, so that a chat app's preview of it can't use it up. */
function Redeem({ token, purpose, name: owner, merge: plan }: LinkPreview & { token: string }) {
  const router = useRouter();
  // Whoever opened the link, since using it changes who is signed in before the next page shows.
  const [person] = useState(useMe().person);
  const [chosen, choose] = useState<Choice>();
  const name = owner ?? '';
  const isAsked = plan !== undefined && person !== null;
  const isBlocked = isAsked && plan.obstacles.length > 0;
  const choice = isBlocked ? 'switch' : chosen;
  const needsAccount = purpose === 'first-admin' && (!person || person.guest);
  const text = (part: 'title' | 'lead' | 'submit') => t(`account.link.purpose.${purpose}.${part}`, { name });

  function submitLabel() {
    if (purpose === 'first-admin' && person && !person.guest)
      return t('account.link.becomeAdmin', { name: person.name });
    if (!isAsked || purpose === 'password-reset') return text('submit');
    if (choice === 'switch') return t('account.merger.switchTo', { name });
    return t(choice ? 'account.merger.join' : 'account.merger.choose');
  }

  async function redeem(value: FormValues) {
    if (choice === 'switch' && person?.guest && !(await confirmLeaving(person.name))) return;
    const typed = (field: string) => value(field) || undefined;
    const { next } = await request('POST /links/redeem', {
      body: {
        token,
        name: typed('name'),
        email: typed('email'),
        password: typed('password'),
        merge: choice === 'merge',
      },
    });
    await sessionChanged();
    router.replace(next);
  }

  return (
    <Page
      narrow
      eyebrow={t('account.link.eyebrow')}
      title={
        isAsked
          ? t(isBlocked ? 'account.merger.cannotTitle' : 'account.merger.title', { name })
          : text('title')
      }
      lead={isAsked ? t('account.merger.here', { name, me: person.name }) : text('lead')}
    >
      <Panel>
        <Form
          submit={submitLabel()}
          onSubmit={redeem}
          actions={isAsked && <Button href="/">{t('account.merger.stay', { me: person.name })}</Button>}
        >
          {isAsked && (
            <MergeChoice plan={plan} name={name} me={person.name} value={choice} onChange={choose} />
          )}
          {needsAccount && (
            <>
              <NameField name={person?.name} />
              <EmailField />
            </>
          )}
          {(needsAccount || purpose === 'password-reset') && <NewPasswordField />}
        </Form>
      </Panel>
      {purpose === 'claim' && !person && (
        <More title={t('account.link.inChatApp')}>
          <p>{t('account.link.inChatAppHelp')}</p>
          <CopyLink path={`/enter#${token}`} />
        </More>
      )}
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
    // What it says depends on who is signed in.
    gcTime: 0,
  });
  const { loading } = useMe();
  if (token && data && !loading) return <Redeem key={token} token={token} {...data} />;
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
