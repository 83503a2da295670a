'use client';
import { type LeaderboardRow, type RatedRole, SETTLED_AFTER_GAMES } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { hrefOf, useMe } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, Link } from '../../ui';
import { BoardList, Rank, ROWS_A_PAGE } from './board-list';
import { figureColumns, profilePath, Rating, topicOf } from './figures';
import styles from './leaderboards.module.css';

interface RatingBoardProps {
  role: RatedRole;
  league: string | null;
  chooser: ReactNode;
}

export function RatingBoard({ role, league, chooser }: RatingBoardProps) {
  const { person } = useMe();
  const name = (row: LeaderboardRow) => (
    <div className={styles.name}>
      <Link href={profilePath(role, row.id, league)}>
        <bdi>{row.name}</bdi>
      </Link>
      {!league && row.league && (
        <small className="muted">
          <bdi>{row.league.name}</bdi>
        </small>
      )}
      <small className={`muted ${styles.onPhone}`}>
        {t('leaderboards.wonOf', { wins: row.wins, games: row.games })}
      </small>
    </div>
  );
  return (
    <BoardList
      caption={t(`leaderboards.role.${role}.caption`)}
      route="GET /leaderboards"
      address={(q) => ({ query: { role, league, q, limit: ROWS_A_PAGE } })}
      exportHref={(q, format) => hrefOf('GET /leaderboards/export', { query: { role, league, q, format } })}
      topic={topicOf(league)}
      chooser={chooser}
      columns={[
        { header: '#', cell: Rank },
        { header: role === 'team' ? t('leaderboards.team') : t('leaderboards.player'), cell: name },
        { header: t('leaderboards.rating'), numeric: true, cell: (row) => <Rating figures={row} /> },
        ...figureColumns().map((figure) => ({ ...figure, numeric: true, optional: true })),
      ]}
      rowKey={({ id }) => id}
      highlight={({ id }) => id === person?.id}
      note={t('leaderboards.ratingNote', { games: SETTLED_AFTER_GAMES })}
      empty={
        <EmptyState
          title={t('leaderboards.unrated')}
          action={
            <Button href={league ? `/leagues/${league}` : '/leagues'}>
              {league ? t('leaderboards.goToLeague') : t('leaderboards.findLeague')}
            </Button>
          }
        >
          {t('leaderboards.emptyText')}
        </EmptyState>
      }
    />
  );
}
