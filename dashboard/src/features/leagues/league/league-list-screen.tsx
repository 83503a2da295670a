'use client';
import type { LeagueSummary } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { useMe, usePages } from '../../../api';
import {
  Badge,
  Button,
  EmptyState,
  Grid,
  Link,
  Page,
  Paged,
  plural,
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
        {plural(league.teams, 'team')} · {plural(league.tournaments, 'tournament')}
        {league.visibility === 'private' && <Badge>Private</Badge>}
      </p>
    </Link>
  );
}

export function LeagueListScreen() {
  const { person } = useMe();
  const [q, searchField] = useSearchField('Search leagues');
  const [wanted, setList] = useSearchParam('list');
  const list = person && wanted === 'mine' ? 'mine' : 'all';
  const query = usePages<LeagueSummary>('/leagues', { list, q, limit: 24 });

  return (
    <Page
      title="Leagues"
      lead="Seasons, Swiss nights and knockouts, with tables that keep themselves."
      actions={
        <>
          {person && <Button href="/me/matches">My matches</Button>}
          <Button variant="primary" icon={<Plus />} href="/leagues/new">
            New league
          </Button>
        </>
      }
    >
      <Toolbar>
        {searchField}
        {person && (
          <Segmented
            label="Show"
            hideLabel
            options={[
              { value: 'all', label: 'All' },
              { value: 'mine', label: 'Mine' },
            ]}
            value={list}
            onChange={setList}
          />
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={q ? 'No league has that name' : 'No leagues yet'}>
            {q ? 'Try a shorter part of it.' : 'Start one with “New league”. A name is all that it needs.'}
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
