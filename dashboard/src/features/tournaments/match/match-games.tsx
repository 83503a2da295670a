import type { MatchDetail, MatchGameView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Badge, Button, EmptyState, Row, Table } from '../../../ui';
import styles from './match.module.css';

const nameOf = ({ home, away }: MatchDetail, team: string | null) =>
  (home.team?.id === team ? home : away).label;

export const outcomeOf = (match: MatchDetail, { status, winner }: MatchGameView) =>
  t(`matches.games.outcome.${status}`, { team: nameOf(match, winner) });

function whyNoGame(match: MatchDetail) {
  const { result } = match;
  if (!result) return t('matches.games.noGameYet');
  if (result.readyBy === undefined) return result.text;
  const time = new Date(result.readyBy).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return result.winner
    ? t('matches.games.onlyOneReady', { team: nameOf(match, result.winner), time })
    : t('matches.games.neitherReady', { time });
}

export function MatchGames({ match }: { match: MatchDetail }) {
  return (
    <>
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
      {!match.enteredGames && match.games.length === 0 && (
        <EmptyState title={whyNoGame(match)}>{!match.result && t('matches.games.noGameHelp')}</EmptyState>
      )}
    </>
  );
}
