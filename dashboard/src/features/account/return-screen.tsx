'use client';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { request, sessionChanged } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, Page, PageSkeleton, toast } from '../../ui';

/** Resolves to the page to go on to. */
async function finish(query: URLSearchParams): Promise<string> {
  const [code, state] = [query.get('code'), query.get('state')];
  if (!code || !state) throw new Error(t('signIn.back.cancelled'));
  const body = { code, state, iss: query.get('iss') ?? undefined };
  const { outcome, provider, next } = await request('POST /outside-sign-ins/finish', { body });
  await sessionChanged();
  if (outcome === 'linked' || outcome === 'signed-up')
    toast(t(`signIn.back.${outcome}`, { provider: provider.name }));
  return next;
}

/** Where a provider sends the browser back to. */
export function ReturnScreen() {
  const router = useRouter();
  const [failure, setFailure] = useState<Error>();
  const hasBegun = useRef(false);

  useEffect(() => {
    // The provider's code works once.
    if (hasBegun.current) return;
    hasBegun.current = true;
    finish(new URLSearchParams(location.search)).then(
      // The router sets the fragment too late for a page that needs it at once.
      (next) => (next.includes('#') ? location.replace(next) : router.replace(next)),
      setFailure,
    );
  }, [router]);

  if (!failure) return <PageSkeleton title={t('signIn.back.working')} />;
  return (
    <Page narrow title={t('signIn.back.failed')}>
      <div role="alert">
        <EmptyState
          title={t('signIn.back.nothingChanged')}
          action={
            <Button variant="primary" href="/account">
              {t('signIn.back.toAccount')}
            </Button>
          }
        >
          {failure.message}
        </EmptyState>
      </div>
    </Page>
  );
}
