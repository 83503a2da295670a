'use client';
import type { Profile, RatingStep } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { usePages, useTopic, withSearch } from '../../api';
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
import { FIGURES, Rating, ROLE_NAMES, topicOf } from './figures';
import styles from './leaderboards.module.css';
import { RatingChart } from './rating-chart';

const COLUMNS: Column<RatingStep>[] = [
  {
    header: 'Game',
    cell: ({ won, opponent, title }) => (
      <div className={styles.name}>
        <span>
          {won ? 'Beat ' : 'Lost to '}
          <Link href={`/teams/${opponent.id}`}>
            <bdi>{opponent.name}</bdi>
          </Link>
        </span>
        <small className="muted">
          <bdi>{title}</bdi>
        </small>
      </div>
    ),
  },
  {
    header: 'Played',
    numeric: true,
    optional: true,
    cell: ({ endedAt }) => <LocalTime at={endedAt} format="date" />,
  },
  {
    header: 'Rating',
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
    header: 'Replay',
    hideHeader: true,
    numeric: true,
    cell: ({ game }) => <Link href={`/games/${game}/replay`}>Replay</Link>,
  },
];

interface RatingRecordProps {
  id: string;
  figures: Profile['ratings'][number];
  /** Goes between the chart and the games. */
  children?: ReactNode;
}

/** One rating: where it stands, how it got there, and the games that moved it. */
export function RatingRecord({ id, figures, children }: RatingRecordProps) {
  const { role, rank, deviation } = figures;
  const league = figures.league?.id;
  const steps = usePages<RatingStep>('/leaderboards/history', { id, role, league, limit: 30 });
  useTopic(topicOf(league), ['/leaderboards/history']);
  return (
    <Stack gap={5}>
      <Panel className={styles.record}>
        <Stack gap={3}>
          <div>
            <p className="stamp muted">{ROLE_NAMES[role].one}</p>
            <p className={styles.rating}>
              <Rating figures={figures} /> <small className="muted">± {deviation}</small>
            </p>
            <Link href={withSearch('/leaderboards', { league, board: role })}>
              No. {rank}{' '}
              {figures.league ? (
                <>
                  in <bdi>{figures.league.name}</bdi>
                </>
              ) : (
                'overall'
              )}
            </Link>
          </div>
          <dl className={styles.figures}>
            {FIGURES.map(({ header, cell }) => (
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
      <Section title="Rated games">
        <Loaded query={steps}>
          {(rows) => (
            <Table caption="Rated games" columns={COLUMNS} rows={rows} rowKey={({ game }) => game} />
          )}
        </Loaded>
        <LoadMore query={steps} label="Show earlier games" />
      </Section>
    </Stack>
  );
}
