import type { MatchDetail, MatchGameView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Badge, Button, EmptyState, Row, Section, Table } from '../../../ui';
import styles from './match.module.css';

const nameOf = ({ home, away }: MatchDetail, team: string | null) =>
  (home.team?.id === team ? home : away).label;

export const outcomeOf = (match: MatchDetail, { status, winner }: MatchGameView) =>
  t(`matches.games.outcome.${status}`, { team: nameOf(match, winner) });

export function MatchGames({ match }: { match: MatchDetail }) {
  const isUnplayed = !match.enteredGames && match.games.length === 0;
  if (isUnplayed && (match.result || match.cancelled)) return null;
  return (
    <Section title={t('matches.page.games')}>
      {match.enteredGames && (
        <Table
          caption={t('matches.games.boxCaption')}
          rows={match.enteredGames}
          rowKey={(_, index) => index}
          columns={[
            { header: t('matches.games.game'), cell: (_, index) => index + 1 },
            {
              header: t('matches.games.withPhysicalBox'),
              cell: ({ winner, margin }) => (
                <span className={styles.outcome}>
                  {t('matches.games.wonBy', { team: nameOf(match, winner), margin })}
                </span>
              ),
            },
          ]}
        />
      )}
      {match.games.length > 0 && (
        <Table
          caption={t('matches.games.games')}
          rows={match.games}
          rowKey={({ id }) => id}
          columns={[
            { header: t('matches.games.game'), cell: ({ number }) => number },
            {
              header: t('matches.games.goesFirst'),
              optional: true,
              cell: ({ first }) => <bdi>{nameOf(match, first)}</bdi>,
            },
            {
              header: t('matches.games.result'),
              cell: (game) => (
                <Row>
                  <span className={styles.outcome}>{outcomeOf(match, game)}</span>{' '}
                  {game.underAppeal && <Badge tone="brass">{t('matches.games.underAppeal')}</Badge>}
                  {game.underReview && <Badge tone="brass">{t('matches.games.underReview')}</Badge>}
                </Row>
              ),
            },
            {
              header: t('matches.games.open'),
              hideHeader: true,
              numeric: true,
              cell: ({ id, status }) =>
                status === 'lobby' || status === 'playing' ? (
                  <Button size="small" href={`/games/${id}`}>
                    {t('matches.games.open')}
                  </Button>
                ) : (
                  <Button size="small" href={`/games/${id}/replay`}>
                    {t('matches.games.replay')}
                  </Button>
                ),
            },
          ]}
        />
      )}
      {isUnplayed && (
        <EmptyState title={t('matches.games.noGameYet')}>{t('matches.games.noGameHelp')}</EmptyState>
      )}
    </Section>
  );
}
