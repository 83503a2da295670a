import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Loaded } from '../../../ui';
import { MatchList } from './match-list';

export function TeamMatches({ league, team }: { league: string; team: string }) {
  return (
    <Loaded query={useRoute('GET /leagues/:league/teams/:team/matches', { params: { league, team } })}>
      {({ upcoming, recent }) => (
        <>
          <MatchList title={t('matches.page.nextMatches')} matches={upcoming} />
          <MatchList title={t('matches.page.latestResults')} matches={recent} />
        </>
      )}
    </Loaded>
  );
}
