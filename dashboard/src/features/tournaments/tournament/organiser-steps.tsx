import type { MatchView, NextStepView, TournamentOrder, TournamentView } from '@tradecraft/contracts';
import { rich, t } from '../../../i18n';
import { ActionButton, Button, type ButtonProps, Notice } from '../../../ui';
import { NextStep } from '../../leagues/shared/parts';
import { When } from '../../leagues/shared/times';
import { pairingOf } from '../match/match-state';
import { sendOrder } from '../shared/live';
import { matchPath } from '../shared/match-path';

export type TournamentTab =
  'week' | 'matches' | 'standings' | 'bracket' | 'control-room' | 'highlights' | 'teams' | 'about';

interface StepsProps {
  tournament: TournamentView;
  tab: TournamentTab | undefined;
  show: (tab: TournamentTab) => void;
}

function startWarning({ plan, entrants }: TournamentView) {
  const absent = plan.checkIn ? entrants.filter(({ checkedIn }) => !checkedIn).length : 0;
  return {
    title: t('tournaments.steps.startTournamentQuestion'),
    body: t('tournaments.steps.startWarning', { absent }),
    action: t('tournaments.steps.start'),
  };
}

function Step({ tournament, tab, show, next }: StepsProps & { next: NextStepView }) {
  const { stage = 1, round = 1, text, problem } = next;
  const rounds = tournament.stages[stage - 1]?.rounds ?? [];
  const running = rounds.find(({ status }) => status === 'running');
  const name = rounds[round - 1]?.name ?? t('competition.title.round', { round });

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
        {t('tournaments.steps.changeSettings')}
      </Button>
      {tab !== 'teams' && <Button onClick={() => show('teams')}>{t('tournaments.steps.seeTeams')}</Button>}
    </>
  );
  const controlRoom = tab !== 'control-room' && (
    <Button variant="primary" onClick={() => show('control-room')}>
      {t('tournaments.steps.openControlRoom')}
    </Button>
  );
  const byThemselves = <p className="muted">{t('tournaments.steps.resultsHelp')}</p>;

  switch (next.step) {
    case 'none':
      return null;
    case 'too-few-teams':
      return (
        <NextStep title={t('tournaments.steps.tooFewTeamsLeft')} actions={mend}>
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
          title={t('tournaments.steps.pair', { round })}
          actions={send(t('tournaments.steps.pair', { round }), { type: 'pair-round', round })}
        >
          <p className="muted">{t('tournaments.steps.pairHelp')}</p>
        </NextStep>
      );
    case 'start-stage': {
      const order = { type: 'start-stage', stage } as const;
      const checkedIn = tournament.entrants.filter((entrant) => entrant.checkedIn).length;
      if (problem && stage === 1 && tournament.plan.checkIn && checkedIn < tournament.entrants.length) {
        return (
          <NextStep title={t('tournaments.steps.checkTeamsIn')}>
            <p className="muted">
              {t('tournaments.steps.checkInHelp', { count: checkedIn, total: tournament.entrants.length })}
            </p>
            {checkedIn > 1 && <p className="muted">{problem}</p>}
          </NextStep>
        );
      }
      if (tournament.entrants.length < 2) {
        const enter = tab !== 'teams' && (
          <Button variant="primary" onClick={() => show('teams')}>
            {t('tournaments.steps.seeTeams')}
          </Button>
        );
        return (
          <NextStep title={t('tournaments.steps.needsTeams')} actions={enter}>
            {t('tournaments.steps.needsTeamsHelp')}
          </NextStep>
        );
      }
      if (problem)
        return (
          <NextStep title={t('tournaments.steps.cannotStart')} actions={mend}>
            {problem}
          </NextStep>
        );
      return (
        <NextStep
          title={text}
          actions={
            stage === 1 ? (
              send(t('tournaments.steps.startTournament'), order, { warning: startWarning(tournament) })
            ) : (
              <>
                {send(
                  t('tournaments.steps.startStage', { stage: tournament.stages[stage - 1]?.name ?? '' }),
                  order,
                )}
                {tab !== 'standings' && (
                  <Button onClick={() => show('standings')}>{t('tournaments.steps.seeWhoGoes')}</Button>
                )}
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
          <NextStep title={text} actions={send(t('tournaments.steps.publishRound', { round: name }), order)}>
            <p className="muted">{t('tournaments.steps.publishHelp')}</p>
          </NextStep>
        );
      }
      const warning = {
        title: t('tournaments.steps.publishQuestion', { round: name }),
        body: t('tournaments.steps.publishWarning', { running: running.name }),
        action: t('tournaments.steps.publish'),
      };
      return (
        <NextStep
          title={t('tournaments.steps.roundProgress', {
            round: running.name,
            finished: running.finished,
            total: running.matches,
          })}
          actions={
            <>
              {controlRoom}
              {send(t('tournaments.steps.publishEarly', { round: name }), order, {
                variant: 'secondary',
                warning,
              })}
            </>
          }
        >
          {byThemselves}
        </NextStep>
      );
    }
  }
}

function needOf({ status, clock }: MatchView) {
  if (clock === 'outage' || clock === 'unclaimed' || clock === 'unarranged') return clock;
  return status === 'stalled' ? 'stalled' : 'awaitsChoice';
}

export function Decisions({ tournament, matches }: { tournament: { id: string }; matches: MatchView[] }) {
  return matches.map((match) => (
    <Notice
      key={match.number}
      tone="danger"
      actions={
        <Button size="small" href={matchPath(tournament, match.number)}>
          {t('tournaments.steps.openMatch')}
        </Button>
      }
    >
      {rich(`tournaments.steps.${needOf(match)}`, { pairing: pairingOf(match) })}
    </Notice>
  ));
}

export function AutomaticTime({ next: { automatic } }: { next: NextStepView }) {
  return automatic?.at ? rich('arranging.week.at', { time: <When at={automatic.at} /> }) : null;
}

/** The organiser may still go ahead of it: to look at the draw, or past a dispute. */
function AutomaticStep({ tournament, show, next }: StepsProps & { next: NextStepView }) {
  const { step, stage = 1, round = 1, text } = next;
  const order: TournamentOrder =
    step === 'start-stage'
      ? { type: step, stage }
      : step === 'pair-round'
        ? { type: step, round }
        : { type: 'publish-round', stage, round };
  const goAhead = (
    <ActionButton
      action={() => sendOrder(tournament.id, order).then(() => show('matches'))}
      warning={
        step === 'start-stage' && stage === 1
          ? startWarning(tournament)
          : {
              title: t('arranging.week.nowQuestion'),
              body: t('arranging.week.nowWarning'),
              action: t('arranging.week.now'),
            }
      }
    >
      {t(step === 'start-stage' && stage === 1 ? 'arranging.week.startNow' : 'arranging.week.now')}
    </ActionButton>
  );
  return (
    <NextStep title={text} actions={goAhead}>
      <p className="muted">
        <AutomaticTime next={next} />{' '}
        {t(tournament.heldUpBy ? 'arranging.week.onceSettled' : 'arranging.week.byItself')}
      </p>
    </NextStep>
  );
}

export function OrganiserSteps(props: StepsProps) {
  const { attention = [], next } = props.tournament;
  return (
    <>
      <Decisions tournament={props.tournament} matches={attention} />
      {next && (next.automatic ? <AutomaticStep {...props} next={next} /> : <Step {...props} next={next} />)}
    </>
  );
}
