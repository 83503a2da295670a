'use client';
import type { LeagueSummary } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  Badge,
  Button,
  EmptyState,
  Grid,
  Link,
  Page,
  Paged,
  Segmented,
  Toolbar,
  useSearchField,
  useSearchParam,
} from '../../../ui';
import styles from './league.module.css';

function LeagueCard({ league }: { league: LeagueSummary }) {
  return (
    <Link href={`/leagues/${league.id}`} className={styles.card}>
      <h2>
        <bdi>{league.name}</bdi>
      </h2>
      {league.description && (
        <p className={styles.blurb} dir="auto">
          {league.description}
        </p>
      )}
      <p className={styles.foot}>
        {t('leagues.list.size', { teams: league.teams, tournaments: league.tournaments })}
        {league.visibility === 'private' && <Badge>{t('leagues.list.private')}</Badge>}
      </p>
    </Link>
  );
}

export function LeagueListScreen() {
  const { person } = useMe();
  const [q, searchField] = useSearchField(t('leagues.list.searchLeagues'));
  const [wanted, setList] = useSearchParam('list');
  const list = person && wanted === 'mine' ? 'mine' : 'all';
  const query = useRoutePages('GET /leagues', { query: { list, q, limit: 24 } });

  return (
    <Page
      title={t('leagues.list.leagues')}
      lead={t('leagues.list.leaguesLead')}
      actions={
        <>
          {person && <Button href="/me/matches">{t('leagues.list.myMatches')}</Button>}
          <Button variant="primary" icon={<Plus />} href="/leagues/new">
            {t('leagues.list.newLeague')}
          </Button>
        </>
      }
    >
      <Toolbar>
        {searchField}
        {person && (
          <Segmented
            label={t('leagues.list.show')}
            hideLabel
            options={[
              { value: 'all', label: t('leagues.list.all') },
              { value: 'mine', label: t('leagues.list.mine') },
            ]}
            value={list}
            onChange={setList}
          />
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={q ? t('leagues.list.noLeagueHasName') : t('leagues.list.noLeaguesYet')}>
            {q ? t('leagues.searchHelp') : t('leagues.list.noLeaguesHelp')}
          </EmptyState>
        }
      >
        {(leagues) => (
          <Grid>
            {leagues.map((league) => (
              <LeagueCard key={league.id} league={league} />
            ))}
          </Grid>
        )}
      </Paged>
    </Page>
  );
}
