import type { StageView, TeamRef, TournamentView } from '@tradecraft/contracts';
import { Trophy } from 'lucide-react';
import { Button } from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { TeamLink } from '../../leagues/shared/parts';
import { matchPath } from '../shared/match-path';
import styles from './tournament.module.css';

/** The winner, and the way to the final, which lies off the edge of a phone in the bracket. */
export function Champion({ tournament, winner }: { tournament: TournamentView; winner: TeamRef }) {
  const last = tournament.stages.at(-1);
  const path = last?.format.endsWith('elimination')
    ? `/tournaments/${tournament.id}/stages/${last.number}`
    : null;
  const final = useLive<StageView>(path).data?.bracket?.findLast(
    ({ result, home, away }) => result?.winner === winner.id && home.team && away.team,
  );
  return (
    <div className={styles.champion}>
      <p>
        <Trophy />{' '}
        <span>
          <span className="stamp">Winner</span> <TeamLink team={winner} />
        </span>
      </p>
      {final && (
        <span data-print="hide">
          <Button href={matchPath(tournament, final.number)}>See the final</Button>
        </span>
      )}
    </div>
  );
}
