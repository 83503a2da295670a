import type { LeagueView } from '@tradecraft/contracts';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Button } from '../../../ui';
import { NextStep } from '../shared/parts';

interface LeagueNextStepProps {
  league: LeagueView;
  openSignUps: () => void;
}

export function LeagueNextStep({ league, openSignUps }: LeagueNextStepProps) {
  const home = `/leagues/${league.id}`;
  const params = { league: league.id };
  const tournaments = useRoutePages('GET /leagues/:league/tournaments', { params }).data;
  const teams = useRoutePages('GET /leagues/:league/teams', { params, query: { limit: 100 } }).data;
  if (!tournaments || !teams) return null;

  const pending = league.signUps?.pending ?? 0;
  const current = tournaments.find(({ status }) => status === 'running' || status === 'upcoming');
  const lacksLinks = teams.some(({ members }) => members.some(({ claim }) => claim === 'no-link'));
  const links = <Button href={`${home}/links`}>{t('leagues.next.handOutClaimLinks')}</Button>;

  if (pending > 0) {
    return (
      <NextStep
        title={t('leagues.next.signedUp', { count: pending })}
        actions={
          <Button variant="primary" onClick={openSignUps}>
            {t('leagues.next.reviewSignUps')}
          </Button>
        }
      />
    );
  }
  if (league.teams < 2) {
    return (
      <NextStep
        title={t('leagues.next.addTeams')}
        actions={
          <>
            <Button variant="primary" href={`${home}/import`}>
              {t('leagues.next.importRoster')}
            </Button>
            <Button onClick={openSignUps}>{t('leagues.next.letTeamsSignUp')}</Button>
          </>
        }
      >
        <p className="muted">{t('leagues.next.addTeamsHelp')}</p>
      </NextStep>
    );
  }
  if (current) {
    return (
      <NextStep
        title={t('leagues.next.run', { tournament: current.name })}
        actions={
          <>
            <Button variant="primary" href={`/tournaments/${current.id}`}>
              {t('leagues.next.openTournament')}
            </Button>
            {lacksLinks && links}
          </>
        }
      >
        <p className="muted">
          {lacksLinks
            ? t('leagues.next.progressWithoutLinks', { progress: current.progress })
            : current.progress}
        </p>
      </NextStep>
    );
  }
  const create = (
    <Button variant={lacksLinks ? 'secondary' : 'primary'} href={`${home}/new-tournament`}>
      {t('leagues.next.createTournament')}
    </Button>
  );
  if (!lacksLinks)
    return <NextStep title={t('leagues.next.setUp', { count: league.teams })} actions={create} />;
  return (
    <NextStep
      title={t('leagues.next.giveEachPlayer')}
      actions={
        <>
          <Button variant="primary" href={`${home}/links`}>
            {t('leagues.next.handOutClaimLinks')}
          </Button>
          {create}
        </>
      }
    >
      <p className="muted">{t('leagues.next.linksHelp')}</p>
    </NextStep>
  );
}
