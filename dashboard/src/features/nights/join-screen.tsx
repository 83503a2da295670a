'use client';
import { LIMITS, type NightDoor, nightTopic } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { ApiError, currentMe, remember, request, sessionChanged, useMe, useRoute, useTopic } from '../../api';
import { t } from '../../i18n';
import {
  Button,
  EmptyState,
  Field,
  Form,
  LoadedPage,
  Notice,
  Page,
  PageSkeleton,
  Skeleton,
  usePathSegment,
} from '../../ui';
import { CodeForm } from './code-form';

export function CodeScreen({ problem }: { problem?: string }) {
  const router = useRouter();
  return (
    <Page narrow title={t('nights.join.title')}>
      {problem && <Notice>{problem}</Notice>}
      <CodeForm
        submit={t('nights.join.find')}
        hint={t('nights.join.codeHint')}
        onFound={(code) => router.push(`/n/${code}`)}
      />
    </Page>
  );
}

/** A name, and the night is joined: as whoever is signed in, or else as a new guest. */
export function JoinForm({ code, onJoined }: { code: string; onJoined?: () => void }) {
  const { person, loading } = useMe();

  async function join(name: string) {
    const known = (await currentMe()).person;
    if (!known) await request('POST /guests', { body: { name } });
    else if (known.name !== name.trim()) await request('PATCH /me', { body: { name } });
    try {
      const night = await request('POST /night-codes/:code/people', { params: { code } });
      remember('GET /nights/:id', { params: { id: night.id } }, night);
    } finally {
      await sessionChanged();
    }
    onJoined?.();
  }

  if (loading) return <Skeleton rows={2} />;
  return (
    <Form submit={t('nights.join.submit')} onSubmit={(value) => join(value('name'))}>
      <Field
        label={t('nights.join.name')}
        hint={t('nights.join.nameHint')}
        name="name"
        defaultValue={person?.name === t('nights.new.hostName') ? '' : person?.name}
        required
        maxLength={LIMITS.nameLength}
        autoComplete="nickname"
        dir="auto"
      />
    </Form>
  );
}

function AtTheDoor({ code, door }: { code: string; door: NightDoor }) {
  const router = useRouter();
  const path = `/nights/${door.id}`;
  useTopic(door.isOpen ? null : nightTopic(door.id), [`/night-codes/${code}`]);
  useEffect(() => {
    if (door.hasJoined) router.replace(path);
  }, [door.hasJoined, path, router]);

  if (door.hasJoined) return <PageSkeleton title={door.name} />;
  return (
    <Page narrow eyebrow={t('nights.title')} title={door.name}>
      {door.isOver ? (
        <EmptyState
          title={t('nights.join.over')}
          action={<Button href={path}>{t('nights.join.seeResults')}</Button>}
        />
      ) : door.isOpen ? (
        <JoinForm code={code} />
      ) : (
        <EmptyState
          title={t('nights.join.closed')}
          action={<Button href="/n">{t('nights.join.otherCode')}</Button>}
        >
          {t('nights.join.closedText')}
        </EmptyState>
      )}
    </Page>
  );
}

/** Where the QR code leads. */
export function JoinScreen() {
  const code = usePathSegment(1);
  const query = useRoute('GET /night-codes/:code', code ? { params: { code } } : null);
  if (query.error instanceof ApiError && query.error.status === 404)
    return <CodeScreen problem={query.error.message} />;
  return (
    <LoadedPage narrow title={t('nights.join.title')} query={query}>
      {(door) => <AtTheDoor code={code ?? ''} door={door} />}
    </LoadedPage>
  );
}
