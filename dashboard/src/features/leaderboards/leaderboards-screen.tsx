'use client';
import { type LeagueSummary, MODE_INFO, RATED_ROLES } from '@tradecraft/contracts';
import { useApi, usePages } from '../../api';
import { Link, Page, PageSkeleton, Select, Tabs, useLocationPart, useSearchParam } from '../../ui';
import { ROLE_NAMES } from './figures';
import { RatingBoard } from './rating-board';
import { ScoreBoard } from './score-board';

const RATING_TABS = RATED_ROLES.map((value) => ({ value, label: ROLE_NAMES[value].many }));
const SCORE_TABS = (['co-op', 'duet'] as const).map((value) => ({ value, label: MODE_INFO[value].name }));

export function LeaderboardsScreen() {
  const [league, setLeague] = useSearchParam('league');
  const [chosen, choose] = useSearchParam('board');
  const current = useApi<LeagueSummary>(league && `/leagues/${encodeURIComponent(league)}`).data;
  const listed = usePages<LeagueSummary>('/leagues', { limit: 100 }).data ?? [];
  if (useLocationPart('search') === null) return <PageSkeleton title="Leaderboards" />;

  const tabs = league ? RATING_TABS : [...RATING_TABS, ...SCORE_TABS];
  const board = tabs.find(({ value }) => value === chosen)?.value ?? 'team';
  const leagues = new Map([...(current ? [current] : []), ...listed].map(({ id, name }) => [id, name]));
  const chooser = (
    <Select
      label="League"
      options={[{ value: '', label: 'Overall' }, ...[...leagues].map(([value, label]) => ({ value, label }))]}
      value={league ?? ''}
      onChange={(id) => setLeague(id || null)}
    />
  );
  return (
    <Page
      title="Leaderboards"
      eyebrow={current && <Link href={`/leagues/${current.id}`}>{current.name}</Link>}
      lead={
        league
          ? 'Ratings from this league’s tournament games.'
          : 'Ratings from tournament games, and the best wins in co-op and Duet.'
      }
    >
      <Tabs label="Leaderboards" tabs={tabs} value={board} onChange={choose}>
        {board === 'co-op' || board === 'duet' ? (
          <ScoreBoard mode={board} />
        ) : (
          <RatingBoard role={board} league={league} chooser={chooser} />
        )}
      </Tabs>
    </Page>
  );
}
