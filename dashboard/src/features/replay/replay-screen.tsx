'use client';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, ErrorState, Page, PageSkeleton, usePathSegment } from '../../ui';
import { type ReplaySlots, Viewer } from './viewer';

export function ReplayScreen(slots: ReplaySlots) {
  const id = usePathSegment(1);
  const { data: replay, error, refetch } = useRoute('GET /games/:id/replay', id ? { params: { id } } : null);
  if (replay?.steps.length) return <Viewer key={id} {...replay} {...slots} />;
  if (!replay && !error) return <PageSkeleton title={t('replay.title')} />;
  return (
    <Page title={t('replay.title')} narrow>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <EmptyState
          title={t('replay.empty')}
          action={<Button href={`/games/${id}`}>{t('replay.goToGame')}</Button>}
        >
          {t('replay.emptyHint')}
        </EmptyState>
      )}
    </Page>
  );
}
