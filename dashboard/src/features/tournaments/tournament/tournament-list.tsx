import { type LeagueView, type TournamentSummary } from '@tradecraft/contracts';
import { Plus, Trophy } from 'lucide-react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  Badge,
  Button,
  EmptyState,
  Grid,
  Link,
  LocalTime,
  Paged,
  type Tone,
  Toolbar,
  useSearchField,
} from '../../../ui';
import styles from '../../leagues/league/league.module.css';

const TONES: Record<TournamentSummary['status'], Tone> = {
  upcoming: 'brass',
  running: 'good',
  finished: 'neutral',
  cancelled: 'danger',
};

export const formatsOf = ({ formats }: TournamentSummary) =>
  formats
    .map((format) => t(`term.format.${format}.title`))
    .reduce((first, next) => t('tournaments.list.formats', { first, next }));

export const StatusBadge = ({ status }: Pick<TournamentSummary, 'status'>) => (
  <Badge tone={TONES[status]}>{t(`tournaments.status.${status}`)}</Badge>
);

function TournamentCard({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, status, teams, progress, startsAt, winner } = tournament;
  return (
    <Link href={`/tournaments/${id}`} className={styles.card}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <p className="muted">
        {formatsOf(tournament)} · {t('tournaments.teamCount', { count: teams })}
      </p>
      {winner && (
        <p className={styles.winner}>
          <Trophy role="img" aria-label={t('tournaments.list.winner')} /> <bdi>{winner.name}</bdi>
        </p>
      )}
      <p className={styles.foot}>
        <span>{status === 'running' ? progress : startsAt && <LocalTime at={startsAt} format="date" />}</span>
        <StatusBadge status={status} />
      </p>
    </Link>
  );
}

export function TournamentList({ league }: { league: LeagueView }) {
  const [q, searchField] = useSearchField(t('tournaments.list.searchTournaments'));
  const query = useRoutePages('GET /leagues/:league/tournaments', {
    params: { league: league.id },
    query: q ? { q } : {},
  });
  const { organiser } = league.you;
  const advice = organiser ? t('tournaments.list.organiserHelp') : t('tournaments.list.visitorHelp');
  return (
    <>
      <Toolbar>
        {league.tournaments > 0 && searchField}
        {organiser && (
          <Button icon={<Plus />} href={`/leagues/${league.id}/new-tournament`}>
            {t('tournaments.list.newTournament')}
          </Button>
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState
            title={q ? t('tournaments.list.noTournamentHasName') : t('tournaments.list.noTournamentsYet')}
          >
            {q ? t('leagues.searchHelp') : advice}
          </EmptyState>
        }
      >
        {(tournaments) => (
          <Grid>
            {tournaments.map((tournament) => (
              <TournamentCard key={tournament.id} tournament={tournament} />
            ))}
          </Grid>
        )}
      </Paged>
    </>
  );
}
