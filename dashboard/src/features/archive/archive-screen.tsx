'use client';
import type { ArchivePage, TournamentView } from '@tradecraft/contracts';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { api, API_ROOT, useApi } from '../../api';
import {
  Button,
  EmptyState,
  Loaded,
  LoadMore,
  Page,
  plural,
  Row,
  Stack,
  Switch,
  useLocationPart,
} from '../../ui';
import { useSpoilerFree } from '../replay/use-watching';
import styles from './archive.module.css';
import { Entry } from './entry';
import { useMayImport } from './import-records';
import { SearchForm } from './search-form';
import { isId, searchOf, useFilter } from './use-filter';

function NoGames({ searched }: { searched: boolean }) {
  return searched ? (
    <EmptyState title="No game matches">
      Only finished games are here, and words must match whole. Try another spelling, or fewer filters.
    </EmptyState>
  ) : (
    <EmptyState title="No finished games yet" action={<Button href="/">Play a game</Button>}>
      Every game is kept here once it ends.
    </EmptyState>
  );
}

export function ArchiveScreen() {
  const filter = useFilter();
  const search = searchOf(filter);
  const [spoilerFree, setSpoilerFree] = useSpoilerFree();
  const mayImport = useMayImport();
  const [named] = filter.tournament;
  const { data: tournament } = useApi<TournamentView>(isId(named) ? `/tournaments/${named}` : null);
  const query = useInfiniteQuery({
    queryKey: ['/archive', search],
    queryFn: ({ pageParam }) => api.get<ArchivePage>('/archive', { ...search, cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    placeholderData: keepPreviousData,
    enabled: useLocationPart('search') !== null,
  });
  const names = { ...query.data?.pages[0]?.names, ...(tournament && { [tournament.id]: tournament.name }) };

  return (
    <Page
      title="Archive"
      lead="Every finished game, to replay, study and share."
      actions={
        (tournament ?? mayImport) && (
          <>
            {tournament && (
              <Button
                icon={<Download />}
                href={`${API_ROOT}/tournaments/${tournament.id}/records.jsonl`}
                download
              >
                Export the tournament
              </Button>
            )}
            {mayImport && (
              <Button icon={<Upload />} href="/archive/import">
                Import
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
                    {query.hasNextPage && 'The latest '}
                    {plural(entries.length, 'game')}
                  </p>
                  <Switch label="No spoilers" checked={spoilerFree} onChange={setSpoilerFree} />
                </Row>
                <ul className={`plain-list ${styles.entries}`} aria-label="Games">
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
