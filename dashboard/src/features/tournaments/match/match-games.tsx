import type { MatchDetail, MatchGameView } from '@tradecraft/contracts';
import { Badge, Button, EmptyState, plural, Row, Table } from '../../../ui';
import styles from './match.module.css';

export function MatchGames({ match }: { match: MatchDetail }) {
  const nameOf = (id: string | null) => (match.home.team?.id === id ? match.home : match.away).label;
  const outcomeOf = ({ status, winner }: MatchGameView) =>
    ({
      lobby: 'Waiting for line-ups',
      playing: 'Being played',
      won: `${nameOf(winner)} won`,
      void: 'Void',
      abandoned: 'Abandoned',
    })[status];

  return (
    <>
      {match.enteredGames && (
        <Table
          caption="Games played with the physical box"
          rows={match.enteredGames}
          rowKey={(_, index) => index}
          columns={[
            { header: 'Game', cell: (_, index) => index + 1 },
            {
              header: 'With the physical box',
              cell: ({ winner, margin }) => (
                <span className={styles.outcome}>
                  {nameOf(winner)} won{margin > 0 && ` by ${plural(margin, 'agent')}`}
                </span>
              ),
            },
          ]}
        />
      )}
      {match.games.length > 0 && (
        <Table
          caption="Games"
          rows={match.games}
          rowKey={({ id }) => id}
          columns={[
            { header: 'Game', cell: ({ number }) => number },
            { header: 'Starts', optional: true, cell: ({ first }) => <bdi>{nameOf(first)}</bdi> },
            {
              header: 'Result',
              cell: (game) => (
                <Row>
                  <span className={styles.outcome}>{outcomeOf(game)}</span>{' '}
                  {game.underAppeal && <Badge tone="brass">Under appeal</Badge>}
                </Row>
              ),
            },
            {
              header: 'Open',
              hideHeader: true,
              numeric: true,
              cell: ({ id, status }) =>
                status === 'lobby' || status === 'playing' ? (
                  <Button size="small" href={`/games/${id}`}>
                    Open
                  </Button>
                ) : (
                  <Button size="small" href={`/games/${id}/replay`}>
                    Replay
                  </Button>
                ),
            },
          ]}
        />
      )}
      {!match.enteredGames && match.games.length === 0 && (
        <EmptyState title={match.result ? 'No game was played' : 'No game yet'}>
          {!match.result && 'The first appears here when the round is published.'}
        </EmptyState>
      )}
    </>
  );
}
