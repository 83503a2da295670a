'use client';
import type { ReactNode } from 'react';
import { ApiError, useMe } from '../../api';
import { ErrorState, LinkTabs, Page, PageSkeleton } from '../../ui';

const PAGES = [
  { label: 'People', href: '/admin' },
  { label: 'Audit log', href: '/admin/audit' },
  { label: 'Server', href: '/admin/server' },
];

const SIGNED_OUT = new ApiError({ status: 401, code: 'signed-out', detail: 'These pages are for admins.' });
const NOT_ADMIN = new ApiError({
  status: 403,
  code: 'forbidden',
  detail: 'These pages are for admins. An admin can grant you the role.',
});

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
      <Page title={title} eyebrow="Admin">
        <ErrorState error={person ? NOT_ADMIN : SIGNED_OUT} />
      </Page>
    );
  return (
    <Page title={title} eyebrow="Admin" lead={lead} actions={actions}>
      <LinkTabs label="Admin" pages={PAGES} />
      {children}
    </Page>
  );
}
