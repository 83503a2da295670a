'use client';
import type { ComponentProps } from 'react';
import { Page, PageSkeleton } from './page';
import { ErrorState, type Loaded } from './states';

type LoadedPageProps<Data> = Omit<ComponentProps<typeof Loaded<Data>>, 'skeleton'> & { title: string };

/** `Loaded`, for children that are a whole `Page`. `title` stands in until they have their own. */
export function LoadedPage<Data>({ title, query, children }: LoadedPageProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <PageSkeleton title={title} />;
  return (
    <Page title={title}>
      <ErrorState error={query.error} onRetry={query.refetch} />
    </Page>
  );
}
