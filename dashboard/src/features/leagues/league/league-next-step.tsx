import type { LeagueTeam, LeagueView, TournamentSummary } from '@tradecraft/contracts';
import { useMe } from '../../../api';
import { Button, Notice, plural, signInPath } from '../../../ui';
import { useLivePages } from '../shared/live';
import { NextStep } from '../shared/parts';

interface LeagueNextStepProps {
  league: LeagueView;
  openSignUps: () => void;
}

function Step({ league, openSignUps }: LeagueNextStepProps) {
  const home = `/leagues/${league.id}`;
  const tournaments = useLivePages<TournamentSummary>(`${home}/tournaments`).data;
  const teams = useLivePages<LeagueTeam>(`${home}/teams`, { limit: 100 }).data;
  if (!tournaments || !teams) return null;

  const pending = league.signUps?.pending ?? 0;
  const current = tournaments.find(({ status }) => status === 'running' || status === 'upcoming');
  const lacksLinks = teams.some(({ members }) => members.some(({ claim }) => claim === 'no-link'));
  const links = <Button href={`${home}/links`}>Hand out claim links</Button>;

  if (pending > 0) {
    return (
      <NextStep
        title={`${plural(pending, 'team has', 'teams have')} signed up`}
        actions={
          <Button variant="primary" onClick={openSignUps}>
            Review the sign-ups
          </Button>
        }
      />
    );
  }
  if (league.teams < 2) {
    return (
      <NextStep
        title="Bring in the teams"
        actions={
          <>
            <Button variant="primary" href={`${home}/import`}>
              Import a roster
            </Button>
            <Button onClick={openSignUps}>Let teams sign up</Button>
          </>
        }
      >
        <p className="muted">From a spreadsheet, or through a link that captains fill in.</p>
      </NextStep>
    );
  }
  if (current) {
    return (
      <NextStep
        title={`Run ${current.name}`}
        actions={
          <>
            <Button variant="primary" href={`/tournaments/${current.id}`}>
              Open the tournament
            </Button>
            {lacksLinks && links}
          </>
        }
      >
        <p className="muted">
          {current.progress}.
          {lacksLinks && ' Some players have no claim link yet, and can’t take a seat without one.'}
        </p>
      </NextStep>
    );
  }
  const create = (
    <Button variant={lacksLinks ? 'secondary' : 'primary'} href={`${home}/new-tournament`}>
      Create a tournament
    </Button>
  );
  if (!lacksLinks)
    return <NextStep title={`Set up a tournament for your ${league.teams} teams`} actions={create} />;
  return (
    <NextStep
      title="Give each player their link"
      actions={
        <>
          <Button variant="primary" href={`${home}/links`}>
            Hand out claim links
          </Button>
          {create}
        </>
      }
    >
      <p className="muted">
        It signs them in and shows their next match. Skip this if you play with the physical box.
      </p>
    </NextStep>
  );
}

export function LeagueNextStep(props: LeagueNextStepProps) {
  const { person } = useMe();
  return (
    <>
      <Step {...props} />
      {person?.guest && (
        <Notice
          tone="neutral"
          actions={
            <Button size="small" href={signInPath()}>
              Add a password
            </Button>
          }
        >
          You organise this league as a guest, so only this browser knows you.
        </Notice>
      )}
    </>
  );
}
