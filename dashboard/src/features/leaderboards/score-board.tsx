'use client';
import { type BestScore, SCORE_BOARDS } from '@tradecraft/contracts';
import { hrefOf, useMe } from '../../api';
import { t } from '../../i18n';
import { Button, EmptyState, Link, LocalTime, Segmented, useSearchParam } from '../../ui';
import { BoardList, Rank, ROWS_A_PAGE } from './board-list';
import styles from './leaderboards.module.css';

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

export function ScoreBoard({ mode }: { mode: 'co-op' | 'duet' }) {
  const { person } = useMe();
  const [turns, setTurns] = useSearchParam('turns');
  const lengths = SCORE_BOARDS.filter((name) => name.startsWith(`${mode}-`)).map((name) =>
    name.slice(mode.length + 1),
  );
  const length = lengths.find((one) => one === turns) ?? lengths[0];
  const board = SCORE_BOARDS.find((name) => name === `${mode}-${length}`) ?? 'co-op';
  return (
    <BoardList
      caption={t('leaderboards.bestScores')}
      route="GET /best-scores"
      address={(q) => ({ query: { board, q, limit: ROWS_A_PAGE } })}
      exportHref={(q, format) => hrefOf('GET /best-scores/export', { query: { board, q, format } })}
      topic="best-scores"
      chooser={
        length && (
          <Segmented
            label={t('leaderboards.turns')}
            options={lengths.map((value) => ({ value, label: value }))}
            value={length}
            onChange={setTurns}
          />
        )
      }
      columns={[
        { header: '#', cell: Rank },
        { header: t('leaderboards.players'), cell: players },
        { header: t('leaderboards.score'), numeric: true, cell: ({ score }) => <b>{score}</b> },
        {
          header: t('leaderboards.played'),
          numeric: true,
          optional: true,
          cell: ({ endedAt }) => <LocalTime at={endedAt} format="date" />,
        },
        {
          header: t('leaderboards.game'),
          hideHeader: true,
          numeric: true,
          cell: ({ game }) => <Link href={`/games/${game}/replay`}>{t('leaderboards.replay')}</Link>,
        },
      ]}
      rowKey={({ game }) => game}
      highlight={(score) => score.players.some(({ id }) => id === person?.id)}
      note={t('leaderboards.scoreNote', { mode })}
      empty={
        <EmptyState
          title={t('leaderboards.noWins')}
          action={<Button href={`/how-to-play?mode=${mode}`}>{t('leaderboards.howToPlay')}</Button>}
        >
          {t('leaderboards.noWinsText')}
        </EmptyState>
      }
    />
  );
}
