'use client';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { hrefOf, request, useRoute } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, Loaded, LoadMore, Page, Row, Stack, Switch, useLocationPart } from '../../ui';
import { useSpoilerFree } from '../replay/use-watching';
import styles from './archive.module.css';
import { Entry } from './entry';
import { useMayImport } from './import-records';
import { SearchForm } from './search-form';
import { isId, searchOf, useFilter } from './use-filter';

function NoGames({ searched }: { searched: boolean }) {
  return searched ? (
    <EmptyState title={t('archive.noMatch')}>{t('archive.noMatchText')}</EmptyState>
  ) : (
    <EmptyState title={t('archive.empty')} action={<Button href="/">{t('archive.play')}</Button>}>
      {t('archive.emptyText')}
    </EmptyState>
  );
}

export function ArchiveScreen() {
  const filter = useFilter();
  const search = searchOf(filter);
  const [spoilerFree, setSpoilerFree] = useSpoilerFree();
  const mayImport = useMayImport();
  const [named] = filter.tournament;
  const { data: tournament } = useRoute(
    'GET /tournaments/:id',
    isId(named) ? { params: { id: named } } : null,
  );
  const query = useInfiniteQuery({
    queryKey: ['/archive', search],
    queryFn: ({ pageParam }) => request('GET /archive', { query: { ...search, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    enabled: useLocationPart('search') !== null,
  });
  const names = { ...query.data?.pages[0]?.names, ...(tournament && { [tournament.id]: tournament.name }) };

  return (
    <Page
      title={t('archive.title')}
      lead={t('archive.lead')}
      actions={
        (tournament ?? mayImport) && (
          <>
            {tournament && (
              <Button
                icon={<Download />}
                href={hrefOf('GET /tournaments/:id/records.jsonl', { params: { id: tournament.id } })}
                download
              >
                {t('archive.exportTournament')}
              </Button>
            )}
            {mayImport && (
              <Button icon={<Upload />} href="/archive/import">
                {t('archive.importGames')}
              </Button>
            )}
          </>
        )
      }
    >
      <div className={styles.archive}>
        <SearchForm filter={filter} names={names} />
        <Loaded query={query}>
          {({ pages }) => {
            const entries = pages.flatMap(({ items }) => items);
            if (entries.length === 0) return <NoGames searched={Object.keys(search).length > 0} />;
            return (
              <Stack gap={2} aria-busy={query.isPlaceholderData}>
                <Row spread>
                  <p className="stamp muted" role="status">
                    {t(query.hasNextPage ? 'archive.latest' : 'archive.count', { count: entries.length })}
                  </p>
                  <Switch label={t('archive.noSpoilers')} checked={spoilerFree} onChange={setSpoilerFree} />
                </Row>
                <ul className={`plain-list ${styles.entries}`} aria-label={t('archive.games')}>
                  {entries.map((entry) => (
                    <Entry key={entry.id} entry={entry} sought={search.clue} spoilerFree={spoilerFree} />
                  ))}
                </ul>
                <LoadMore query={query} />
              </Stack>
            );
          }}
        </Loaded>
      </div>
    </Page>
  );
}
