'use client';
import type { Replay } from '@tradecraft/contracts';
import { useApi } from '../../api';
import { Button, EmptyState, ErrorState, Page, PageSkeleton, usePathSegment } from '../../ui';
import { Viewer } from './viewer';

export function ReplayScreen() {
  const id = usePathSegment(1);
  const { data: replay, error, refetch } = useApi<Replay>(id && `/games/${id}/replay`);
  if (replay?.steps.length) return <Viewer key={id} {...replay} />;
  if (!replay && !error) return <PageSkeleton title="Replay" />;
  return (
    <Page title="Replay" narrow>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <EmptyState title="Nothing to replay" action={<Button href={`/games/${id}`}>Go to the table</Button>}>
          No cards have been dealt in this game.
        </EmptyState>
      )}
    </Page>
  );
}
