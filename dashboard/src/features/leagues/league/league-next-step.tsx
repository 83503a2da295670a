import type { LeagueView } from '@tradecraft/contracts';
import type { ComponentType, ReactNode } from 'react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Button } from '../../../ui';
import { NextStep } from '../shared/parts';

interface LeagueNextStepProps {
  league: LeagueView;
  openTab: (tab: string) => void;
  SeasonStep: ComponentType<{ league: LeagueView; otherwise: ReactNode }>;
}

/** People who are waiting come first, then a season that needs the organiser, and then the rest. */
export function LeagueNextStep({ league, openTab, SeasonStep }: LeagueNextStepProps) {
  const { rosterChanges = 0, pool = 0 } = league.awaitingApproval ?? {};
  const signUps = league.signUps?.pending ?? 0;
  const review = (tab: string, title: string, label: string) => (
    <NextStep
      title={title}
      actions={
        <Button variant="primary" onClick={() => openTab(tab)}>
          {label}
        </Button>
      }
    />
  );
  if (signUps > 0)
    return review(
      'sign-ups',
      t('leagues.next.signedUp', { count: signUps }),
      t('leagues.next.reviewSignUps'),
    );
  if (rosterChanges > 0)
    return review('teams', t('clubs.changes.nextStep', { count: rosterChanges }), t('clubs.changes.review'));
  if (pool > 0) return review('pool', t('clubs.pool.nextStep', { count: pool }), t('clubs.pool.review'));
  return (
    <SeasonStep
      league={league}
      otherwise={<SettingUp league={league} openSignUps={() => openTab('sign-ups')} />}
    />
  );
}

function SettingUp({ league, openSignUps }: { league: LeagueView; openSignUps: () => void }) {
  const home = `/leagues/${league.id}`;
  const params = { league: league.id };
  const tournaments = useRoutePages('GET /leagues/:league/tournaments', { params }).data;
  const teams = useRoutePages('GET /leagues/:league/teams', { params, query: { limit: 100 } }).data;
  if (!tournaments || !teams) return null;

  const current = tournaments.find(({ status }) => status === 'running' || status === 'upcoming');
  const lacksLinks = teams.some(({ members }) => members.some(({ claim }) => claim === 'no-link'));
  const links = <Button href={`${home}/links`}>{t('leagues.next.handOutClaimLinks')}</Button>;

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
    <>
      <Button variant={lacksLinks ? 'secondary' : 'primary'} href={`${home}/new-tournament`}>
        {t('leagues.next.createTournament')}
      </Button>
      <Button href={`${home}/new-season`}>{t('leagues.next.setUpSeason')}</Button>
    </>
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
