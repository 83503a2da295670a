'use client';
import { type LeaderboardRow, type RatedRole, SETTLED_AFTER_GAMES } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useMe } from '../../api';
import { Button, EmptyState, Link, plural } from '../../ui';
import { BoardList, Rank } from './board-list';
import { FIGURES, profilePath, Rating, ROLE_NAMES, topicOf } from './figures';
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
        {row.wins} won of {plural(row.games, 'game')}
      </small>
    </div>
  );
  return (
    <BoardList<LeaderboardRow>
      caption={`${ROLE_NAMES[role].many} by rating`}
      path="/leaderboards"
      search={{ role, league }}
      topic={topicOf(league)}
      chooser={chooser}
      columns={[
        { header: '#', cell: Rank },
        { header: role === 'team' ? 'Team' : 'Player', cell: name },
        { header: 'Rating', numeric: true, cell: (row) => <Rating figures={row} /> },
        ...FIGURES.map((figure) => ({ ...figure, numeric: true, optional: true })),
      ]}
      rowKey={({ id }) => id}
      highlight={({ id }) => id === person?.id}
      note={`Everyone starts at 1500. A ? marks fewer than ${SETTLED_AFTER_GAMES} games. Forfeits and void games don’t count.`}
      empty={
        <EmptyState
          title="No rated games yet"
          action={
            <Button href={league ? `/leagues/${league}` : '/leagues'}>
              {league ? 'Go to the league' : 'Find a league'}
            </Button>
          }
        >
          Ratings appear with the first tournament game that is played here.
        </EmptyState>
      }
    />
  );
}
