'use client';
import { type BestScore, SCORE_BOARDS } from '@tradecraft/contracts';
import { useMe } from '../../api';
import { Button, EmptyState, Link, LocalTime, Segmented, useSearchParam } from '../../ui';
import { BoardList, Rank } from './board-list';
import styles from './leaderboards.module.css';

const SCORED_BY = { 'co-op': 'the opponent’s agents left', duet: 'the turns left' };

const players = (score: BestScore) => (
  <span className={styles.players}>
    {score.players.map(({ id, name }, index) => (
      <span key={id}>
        {index > 0 && ', '}
        <bdi>{name}</bdi>
      </span>
    ))}
  </span>
);

export function ScoreBoard({ mode }: { mode: keyof typeof SCORED_BY }) {
  const { person } = useMe();
  const [turns, setTurns] = useSearchParam('turns');
  const lengths = SCORE_BOARDS.filter((name) => name.startsWith(`${mode}-`)).map((name) =>
    name.slice(mode.length + 1),
  );
  const length = lengths.find((one) => one === turns) ?? lengths[0];
  return (
    <BoardList<BestScore>
      caption="Best scores"
      path="/best-scores"
      search={{ board: length ? `${mode}-${length}` : mode }}
      topic="best-scores"
      chooser={
        length && (
          <Segmented
            label="Turns"
            options={lengths.map((value) => ({ value, label: value }))}
            value={length}
            onChange={setTurns}
          />
        )
      }
      columns={[
        { header: '#', cell: Rank },
        { header: 'Players', cell: players },
        { header: 'Score', numeric: true, cell: ({ score }) => <b>{score}</b> },
        {
          header: 'Played',
          numeric: true,
          optional: true,
          cell: ({ endedAt }) => <LocalTime at={endedAt} format="date" />,
        },
        {
          header: 'Game',
          hideHeader: true,
          numeric: true,
          cell: ({ game }) => <Link href={`/games/${game}/replay`}>Replay</Link>,
        },
      ]}
      rowKey={({ game }) => game}
      highlight={(score) => score.players.some(({ id }) => id === person?.id)}
      note={`Each group’s best win, scored by ${SCORED_BY[mode]}. Games with bots or a preset board don’t count.`}
      empty={
        <EmptyState
          title="No wins yet"
          action={<Button href={`/how-to-play?mode=${mode}`}>See how it is played</Button>}
        >
          Win a game with a friend, and the first place is yours.
        </EmptyState>
      }
    />
  );
}
