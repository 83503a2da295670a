import { FORMAT_INFO, type TeamRef, type TournamentView } from '@tradecraft/contracts';
import { Trophy } from 'lucide-react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button } from '../../../ui';
import { TeamLink } from '../../leagues/shared/parts';
import { matchPath } from '../shared/match-path';
import styles from './tournament.module.css';

/** The winner, and the way to the final, which lies off the edge of a phone in the bracket. */
export function Champion({ tournament, winner }: { tournament: TournamentView; winner: TeamRef }) {
  const last = tournament.stages.at(-1);
  const address =
    last && FORMAT_INFO[last.format].layout === 'bracket'
      ? { params: { id: tournament.id, stage: last.number }, query: { detail: 'figures' as const } }
      : null;
  const final = useRoute('GET /tournaments/:id/stages/:stage', address).data?.bracket?.findLast(
    ({ result, home, away }) => result?.winner === winner.id && home.team && away.team,
  );
  return (
    <div className={styles.champion}>
      <p>
        <Trophy />{' '}
        <span>
          <span className="stamp">{t('tournaments.page.winner')}</span> <TeamLink team={winner} />
        </span>
      </p>
      {final && (
        <span data-print="hide">
          <Button href={matchPath(tournament, final.number)}>{t('tournaments.page.seeFinal')}</Button>
        </span>
      )}
    </div>
  );
}
