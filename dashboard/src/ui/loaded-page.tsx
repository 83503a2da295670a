'use client';
import type { ComponentProps } from 'react';
import { ApiError } from '../api';
import { Page, PageSkeleton } from './page';
import { ErrorState, type Loaded } from './states';

type LoadedPageProps<Data> = Omit<ComponentProps<typeof Loaded<Data>>, 'skeleton'> & {
  title: string;
  /** Whether an error is shown on a narrow page. */
  narrow?: boolean;
};

/** `Loaded`, for children that are a whole `Page`. `title` stands in until they have their own. */
export function LoadedPage<Data>({ title, narrow, query, children }: LoadedPageProps<Data>) {
  const isGone = query.error instanceof ApiError && query.error.status === 404;
  if (query.data !== undefined && !isGone) return children(query.data);
  if (!query.error) return <PageSkeleton title={title} />;
  return (
    <Page title={title} narrow={narrow}>
      <ErrorState error={query.error} onRetry={query.refetch} />
    </Page>
  );
}
