import type { TeamMatches as Matches } from '@tradecraft/contracts';
import { Loaded } from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { MatchList } from './match-list';

export function TeamMatches({ league, team }: { league: string; team: string }) {
  return (
    <Loaded query={useLive<Matches>(`/leagues/${league}/teams/${team}/matches`)}>
      {({ upcoming, recent }) => (
        <>
          <MatchList title="Next matches" matches={upcoming} />
          <MatchList title="Latest results" matches={recent} />
        </>
      )}
    </Loaded>
  );
}
