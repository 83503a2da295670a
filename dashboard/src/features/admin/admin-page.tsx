'use client';
import type { ReactNode } from 'react';
import { ApiError, useMe } from '../../api';
import { t } from '../../i18n';
import { ErrorState, LinkTabs, Page, PageSkeleton } from '../../ui';

const pages = () => [
  { label: t('admin.people'), href: '/admin' },
  { label: t('admin.audit.title'), href: '/admin/audit' },
  { label: t('admin.server'), href: '/admin/server' },
];

const signedOut = () => new ApiError({ status: 401, code: 'signed-out', detail: t('admin.signedOut') });
const notAdmin = () => new ApiError({ status: 403, code: 'forbidden', detail: t('admin.notAdmin') });

interface AdminPageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  /** Mounted only for an admin, so put their queries in a component of their own. */
  children: ReactNode;
}

/** The frame of every page under /admin. */
export function AdminPage({ title, lead, actions, children }: AdminPageProps) {
  const { person, loading, holds } = useMe();
  if (loading) return <PageSkeleton title={title} />;
  if (!holds('admin'))
    return (
      <Page title={title} eyebrow={t('admin.title')}>
        <ErrorState error={person ? notAdmin() : signedOut()} />
      </Page>
    );
  return (
    <Page title={title} eyebrow={t('admin.title')} lead={lead} actions={actions}>
      <LinkTabs label={t('admin.title')} pages={pages()} />
      {children}
    </Page>
  );
}
