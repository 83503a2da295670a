'use client';
import type { Profile, RatingStep } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useRoutePages, withSearch } from '../../api';
import { t, rich } from '../../i18n';
import {
  type Column,
  Link,
  Loaded,
  LoadMore,
  LocalTime,
  Panel,
  Section,
  Skeleton,
  Stack,
  Table,
} from '../../ui';
import { figureColumns, Rating, topicOf } from './figures';
import styles from './leaderboards.module.css';
import { RatingChart } from './rating-chart';

const columns = (): Column<RatingStep>[] => [
  {
    header: t('leaderboards.game'),
    cell: ({ won, opponent, title }) => (
      <div className={styles.name}>
        <span>
          {rich(won ? 'leaderboards.beat' : 'leaderboards.lostTo', {
            opponent: (
              <Link href={`/${opponent.mixed ? 'players' : 'teams'}/${opponent.id}`}>
                <bdi>{opponent.name}</bdi>
              </Link>
            ),
          })}
        </span>
        <small className="muted">
          <bdi>{title}</bdi>
        </small>
      </div>
    ),
  },
  {
    header: t('leaderboards.played'),
    numeric: true,
    optional: true,
    cell: ({ endedAt }) => <LocalTime at={endedAt} format="date" />,
  },
  {
    header: t('leaderboards.rating'),
    numeric: true,
    cell: ({ rating, change }) => (
      <>
        {rating}
        <small className={styles.change} data-tone={change < 0 ? 'danger' : 'good'}>
          {change < 0 ? `−${-change}` : `+${change}`}
        </small>
      </>
    ),
  },
  {
    header: t('leaderboards.replay'),
    hideHeader: true,
    numeric: true,
    cell: ({ game }) => <Link href={`/games/${game}/replay`}>{t('leaderboards.replay')}</Link>,
  },
];

interface RatingRecordProps {
  id: string;
  figures: Profile['ratings'][number];
  /** For a page whose own switch already names it. */
  hideRole?: boolean;
  /** Goes between the chart and the games. */
  children?: ReactNode;
}

/** One rating: where it stands, how it got there, and the games that moved it. */
export function RatingRecord({ id, figures, hideRole, children }: RatingRecordProps) {
  const { role, rank, deviation } = figures;
  const league = figures.league?.id;
  const steps = useRoutePages(
    'GET /leaderboards/history',
    { query: { id, role, league, limit: 30 } },
    topicOf(league),
  );
  return (
    <Stack gap={5}>
      <Panel className={styles.record}>
        <Stack gap={3}>
          <div>
            {!hideRole && <p className="stamp muted">{t(`leaderboards.role.${role}.rating`)}</p>}
            <p className={styles.rating}>
              <Rating figures={figures} />{' '}
            </p>
            <p className="muted">{t('leaderboards.deviation', { deviation })}</p>
            <Link href={withSearch('/leaderboards', { league, board: role })}>
              {figures.league
                ? t('leaderboards.rankIn', { rank, league: figures.league.name })
                : t('leaderboards.rankOverall', { rank })}
            </Link>
          </div>
          <dl className={styles.figures}>
            {figureColumns().map(({ header, cell }) => (
              <div key={header}>
                <dt className="muted">{header}</dt>
                <dd>{cell(figures)}</dd>
              </div>
            ))}
          </dl>
        </Stack>
        {steps.data ? <RatingChart newestFirst={steps.data} /> : <Skeleton rows={1} height="12rem" />}
      </Panel>
      {children}
      <Section title={t('leaderboards.ratedGames')}>
        <Loaded query={steps}>
          {(rows) => (
            <Table
              caption={t('leaderboards.ratedGames')}
              columns={columns()}
              rows={rows}
              rowKey={({ game }) => game}
            />
          )}
        </Loaded>
        <LoadMore query={steps} label={t('leaderboards.earlier')} />
      </Section>
    </Stack>
  );
}
