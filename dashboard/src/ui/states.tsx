'use client';
import type { ReactNode } from 'react';
import { ApiError } from '../api';
import { t } from '../i18n';
import { Button } from './button';
import styles from './states.module.css';

interface EmptyStateProps {
  title: string;
  /** Say what to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, children, action }: EmptyStateProps) {
  return (
    <div className={styles.state}>
      <p className={styles.title}>{title}</p>
      {children && <div className="muted">{children}</div>}
      {action}
    </div>
  );
}

export function Skeleton({ rows = 3, height = '3rem' }: { rows?: number; height?: string }) {
  return (
    <div className={styles.skeleton} role="progressbar" aria-label={t('ui.loading')}>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} style={{ height }} />
      ))}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry?: () => unknown }) {
  const status = error instanceof ApiError ? error.status : 500;
  const lasting = status >= 400 && status < 429;
  let wayOn = <Button href="/">{t('ui.goHome')}</Button>;
  if (status === 401)
    wayOn = (
      <Button href={`/account?next=${encodeURIComponent(location.pathname)}`}>{t('shell.signIn')}</Button>
    );
  else if (onRetry && !lasting) wayOn = <Button onClick={() => void onRetry()}>{t('ui.tryAgain')}</Button>;
  return (
    <div role="alert">
      <EmptyState title={t('ui.errorTitle', { status: String(status) })} action={wayOn}>
        {error.message}
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A skeleton, then the data or the error. Data that is already shown outlasts a failed refresh. */
export function Loaded<Data>({ query, skeleton = <Skeleton />, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : skeleton;
}
