import type { NextStepView, TournamentOrder, TournamentView } from '@tradecraft/contracts';
import { ActionButton, Button, type ButtonProps, Notice } from '../../../ui';
import { NextStep } from '../../leagues/shared/parts';
import { pairingOf } from '../match/match-state';
import { sendOrder } from '../shared/live';
import { matchPath } from '../shared/match-path';

export type TournamentTab = 'matches' | 'standings' | 'bracket' | 'control-room' | 'teams' | 'about';

interface StepsProps {
  tournament: TournamentView;
  tab: TournamentTab | undefined;
  show: (tab: TournamentTab) => void;
}

function startWarning({ plan, entrants }: TournamentView) {
  const absent = plan.checkIn ? entrants.filter(({ checkedIn }) => !checkedIn).length : 0;
  const leftOut = absent > 0 ? ` Teams that have not checked in (${absent}) are left out.` : '';
  return {
    title: 'Start the tournament?',
    body: `This fixes the seeds and the first stage’s format.${leftOut} No game is dealt until you publish a round.`,
    action: 'Start',
  };
}

function Step({ tournament, tab, show, next }: StepsProps & { next: NextStepView }) {
  const { stage = 1, round = 1, text, problem } = next;
  const rounds = tournament.stages[stage - 1]?.rounds ?? [];
  const running = rounds.find(({ status }) => status === 'running');
  const name = rounds[round - 1]?.name.toLowerCase() ?? `round ${round}`;

  const send = (
    label: string,
    order: TournamentOrder,
    more?: ButtonProps & { warning?: ReturnType<typeof startWarning> },
  ) => (
    <ActionButton
      variant="primary"
      action={() => sendOrder(tournament.id, order).then(() => show('matches'))}
      {...more}
    >
      {label}
    </ActionButton>
  );
  const mend = (
    <>
      <Button variant="primary" href={`/tournaments/${tournament.id}/settings`}>
        Change the format
      </Button>
      {tab !== 'teams' && <Button onClick={() => show('teams')}>See the teams</Button>}
    </>
  );
  const controlRoom = tab !== 'control-room' && (
    <Button variant="primary" onClick={() => show('control-room')}>
      Open the control room
    </Button>
  );
  const byThemselves = (
    <p className="muted">
      Results of games played here come in by themselves. Open a match to enter any other.
    </p>
  );

  switch (next.step) {
    case 'none':
      return null;
    case 'too-few-teams':
      return (
        <NextStep title="Too few teams are left" actions={mend}>
          {text}
        </NextStep>
      );
    case 'await-results':
      return (
        <NextStep title={text} actions={controlRoom}>
          {byThemselves}
        </NextStep>
      );
    case 'pair-round':
      return (
        <NextStep
          title={`Pair round ${round}`}
          actions={send(`Pair round ${round}`, { type: 'pair-round', round })}
        >
          <p className="muted">You can look it over before you publish it.</p>
        </NextStep>
      );
    case 'start-stage': {
      const order = { type: 'start-stage', stage } as const;
      const checkedIn = tournament.entrants.filter((entrant) => entrant.checkedIn).length;
      if (problem && stage === 1 && tournament.plan.checkIn && checkedIn < tournament.entrants.length) {
        return (
          <NextStep title="Check the teams in">
            <p className="muted">
              Captains do it on their own page, or you can under Teams. {checkedIn} of{' '}
              {tournament.entrants.length} so far.
            </p>
            {checkedIn > 1 && <p className="muted">{problem}</p>}
          </NextStep>
        );
      }
      if (problem)
        return (
          <NextStep title="Enter more teams, or change the format" actions={mend}>
            {problem}
          </NextStep>
        );
      return (
        <NextStep
          title={text}
          actions={
            stage === 1 ? (
              send('Start the tournament', order, { warning: startWarning(tournament) })
            ) : (
              <>
                {send(`Start ${tournament.stages[stage - 1]?.name}`, order)}
                {tab !== 'standings' && <Button onClick={() => show('standings')}>See who goes on</Button>}
              </>
            )
          }
        />
      );
    }
    case 'publish-round': {
      const order = { type: 'publish-round', stage, round } as const;
      if (!running) {
        return (
          <NextStep title={text} actions={send(`Publish ${name}`, order)}>
            <p className="muted">Look it over under Matches first: a published round can’t be drawn again.</p>
          </NextStep>
        );
      }
      const warning = {
        title: `Publish ${name} now?`,
        body: `Its games are dealt while ${running.name.toLowerCase()} is still being played.`,
        action: 'Publish',
      };
      return (
        <NextStep
          title={`${running.name}: ${running.finished} of ${running.matches} finished`}
          actions={
            <>
              {controlRoom}
              {send(`Publish ${name} early`, order, { variant: 'secondary', warning })}
            </>
          }
        >
          {byThemselves}
        </NextStep>
      );
    }
  }
}

export function OrganiserSteps(props: StepsProps) {
  const { tournament } = props;
  return (
    <>
      {tournament.attention?.map((match) => (
        <Notice
          key={match.number}
          tone="danger"
          actions={
            <Button size="small" href={matchPath(tournament, match.number)}>
              Decide
            </Button>
          }
        >
          <b>{pairingOf(match)}</b>{' '}
          {match.status === 'stalled'
            ? 'has stalled: its last game ended with no winner.'
            : 'has a new result, but later matches were played.'}
        </Notice>
      ))}
      {tournament.next && <Step {...props} next={tournament.next} />}
    </>
  );
}
