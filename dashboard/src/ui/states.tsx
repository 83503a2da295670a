'use client';
import type { ReactNode } from 'react';
import { ApiError } from '../api';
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
    <div className={styles.skeleton} role="progressbar" aria-label="Loading">
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} style={{ height }} />
      ))}
    </div>
  );
}

const TITLES: Record<number, string> = {
  0: 'No connection',
  401: 'Sign in to see this',
  403: 'This is not open to you',
  404: 'Not found',
};

export function ErrorState({ error, onRetry }: { error: Error; onRetry?: () => unknown }) {
  const status = error instanceof ApiError ? error.status : 500;
  const lasting = status >= 400 && status < 429;
  let wayOn = <Button href="/">Go to the games</Button>;
  if (status === 401)
    wayOn = <Button href={`/account?next=${encodeURIComponent(location.pathname)}`}>Sign in</Button>;
  else if (onRetry && !lasting) wayOn = <Button onClick={() => void onRetry()}>Try again</Button>;
  return (
    <div role="alert">
      <EmptyState title={TITLES[status] ?? 'That did not work'} action={wayOn}>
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
