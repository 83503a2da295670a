'use client';
import { useQuery } from '@tanstack/react-query';
import { request } from '../../api';
import { t } from '../../i18n';
import { LoadedPage, PageSkeleton, useLocationPart, usePathSegment } from '../../ui';
import { PackEditor } from './pack-editor';

/** Never from the cache, since a form takes its values once. */
const usePackToEdit = (id: string | null) =>
  useQuery({
    queryKey: ['pack-to-edit', id],
    queryFn: () => request('GET /packs/:id', { params: { id: id ?? '' } }),
    enabled: id !== null,
    gcTime: 0,
    staleTime: 'static',
  });

export function NewPackScreen() {
  const search = useLocationPart('search');
  const given = new URLSearchParams(search ?? '');
  const [from, league] = [given.get('from'), given.get('league') ?? undefined];
  const original = usePackToEdit(from);
  if (search === null) return <PageSkeleton title={t('packs.new')} />;
  if (!from) return <PackEditor league={league} />;
  return (
    <LoadedPage title={t('packs.new')} query={original}>
      {(pack) => <PackEditor league={league} start={{ ...pack, shared: false }} />}
    </LoadedPage>
  );
}

export function EditPackScreen() {
  const query = usePackToEdit(usePathSegment(1));
  return (
    <LoadedPage title={t('packs.editor.title')} query={query}>
      {(pack) => <PackEditor start={pack} replaces={pack.editable ? pack : undefined} />}
    </LoadedPage>
  );
}
