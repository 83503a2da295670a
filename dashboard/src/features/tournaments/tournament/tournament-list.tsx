import { FORMAT_TEXTS, type LeagueView, type TournamentSummary } from '@tradecraft/contracts';
import { Plus, Trophy } from 'lucide-react';
import {
  Badge,
  Button,
  EmptyState,
  Grid,
  Link,
  LocalTime,
  Paged,
  plural,
  type Tone,
  Toolbar,
  useSearchField,
} from '../../../ui';
import styles from '../../leagues/league/league.module.css';
import { useLivePages } from '../../leagues/shared/live';

const TONES: Record<TournamentSummary['status'], Tone> = {
  upcoming: 'brass',
  running: 'good',
  finished: 'neutral',
  cancelled: 'danger',
};

export const formatsOf = ({ formats }: TournamentSummary) =>
  formats
    .map((format, index) => (index === 0 ? FORMAT_TEXTS[format].title : format.replace('-', ' ')))
    .join(', then ');

export const StatusBadge = ({ status }: Pick<TournamentSummary, 'status'>) => (
  <Badge tone={TONES[status]}>{status}</Badge>
);

function TournamentCard({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, status, teams, progress, startsAt, winner } = tournament;
  return (
    <Link href={`/tournaments/${id}`} className={styles.card}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <p className="muted">
        {formatsOf(tournament)} · {plural(teams, 'team')}
      </p>
      {winner && (
        <p className={styles.winner}>
          <Trophy role="img" aria-label="Winner" /> <bdi>{winner.name}</bdi>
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
  const [q, searchField] = useSearchField('Search tournaments');
  const query = useLivePages<TournamentSummary>(`/leagues/${league.id}/tournaments`, q ? { q } : {});
  const { organiser } = league.you;
  const advice = organiser
    ? 'Create a Swiss night, a season or a knockout.'
    : 'They will appear here, past and present.';
  return (
    <>
      <Toolbar>
        {league.tournaments > 0 && searchField}
        {organiser && (
          <Button icon={<Plus />} href={`/leagues/${league.id}/new-tournament`}>
            New tournament
          </Button>
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={q ? 'No tournament has that name' : 'No tournaments yet'}>
            {q ? 'Try a shorter part of it.' : advice}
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
