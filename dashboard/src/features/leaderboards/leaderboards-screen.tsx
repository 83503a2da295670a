'use client';
import { RATED_ROLES } from '@tradecraft/contracts';
import { useRoute, useRoutePages } from '../../api';
import { t } from '../../i18n';
import { Link, Page, PageSkeleton, Select, Tabs, useLocationPart, useSearchParam } from '../../ui';
import { RatingBoard } from './rating-board';
import { ScoreBoard } from './score-board';

const ratingTabs = () => RATED_ROLES.map((value) => ({ value, label: t(`leaderboards.role.${value}.tab`) }));
const scoreTabs = () =>
  (['co-op', 'duet'] as const).map((value) => ({ value, label: t(`term.mode.${value}.name`) }));

export function LeaderboardsScreen() {
  const [league, setLeague] = useSearchParam('league');
  const [chosen, choose] = useSearchParam('board');
  const current = useRoute('GET /leagues/:league', league ? { params: { league } } : null).data;
  const listed = useRoutePages('GET /leagues', { query: { limit: 100 } }).data ?? [];
  if (useLocationPart('search') === null) return <PageSkeleton title={t('leaderboards.title')} />;

  const tabs = league ? ratingTabs() : [...ratingTabs(), ...scoreTabs()];
  const board = tabs.find(({ value }) => value === chosen)?.value ?? 'team';
  const leagues = new Map([...(current ? [current] : []), ...listed].map(({ id, name }) => [id, name]));
  const chooser = (
    <Select
      label={t('leaderboards.league')}
      options={[
        { value: '', label: t('leaderboards.overall') },
        ...[...leagues].map(([value, label]) => ({ value, label })),
      ]}
      value={league ?? ''}
      onChange={(id) => setLeague(id || null)}
    />
  );
  return (
    <Page
      title={t('leaderboards.title')}
      eyebrow={current && <Link href={`/leagues/${current.id}`}>{current.name}</Link>}
      lead={league ? t('leaderboards.leagueLead') : t('leaderboards.lead')}
    >
      <Tabs label={t('leaderboards.title')} tabs={tabs} value={board} onChange={choose}>
        {board === 'co-op' || board === 'duet' ? (
          <ScoreBoard mode={board} />
        ) : (
          <RatingBoard role={board} league={league} chooser={chooser} />
        )}
      </Tabs>
    </Page>
  );
}
