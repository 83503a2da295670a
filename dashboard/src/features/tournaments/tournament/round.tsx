import type {
  MatchSide,
  MatchView,
  RoundSummary,
  StageSummary,
  TeamRef,
  TournamentView,
} from '@tradecraft/contracts';
import { ArrowLeftRight, CalendarClock, Shuffle } from 'lucide-react';
import { useState } from 'react';
import { rich, t } from '../../../i18n';
import { Button, Notice, Section, useAction } from '../../../ui';
import { TimeButton, When } from '../../leagues/shared/times';
import { MatchRow, MatchRows } from '../match/match-row';
import { sendOrder } from '../shared/live';
import { OrderButton } from '../shared/order-button';

interface RoundProps {
  tournament: TournamentView;
  stage: StageSummary;
  round: RoundSummary;
  title: string;
  matches: MatchView[];
}

/** Two taps, on one team and then another, make them trade places. */
function useSwap(tournament: { id: string }) {
  const [held, setHeld] = useState<TeamRef>();
  const swap = useAction((teams: [string, string]) =>
    sendOrder(tournament.id, { type: 'swap-teams', teams }),
  );

  function tap(team: TeamRef) {
    if (held && held.id !== team.id) swap.run([held.id, team.id]);
    setHeld(held ? undefined : team);
  }

  const control = ({ team }: MatchSide) =>
    team && (
      <Button size="small" aria-pressed={held?.id === team.id} onClick={() => tap(team)}>
        <bdi>{team.name}</bdi>
      </Button>
    );
  return { held, control };
}

export function Round({ tournament, stage, round, title, matches }: RoundProps) {
  const { you, next } = tournament;
  const [swapping, setSwapping] = useState(false);
  const { held, control } = useSwap(tournament);
  const isDraft = round.status === 'draft';
  const maySwap =
    isDraft || (next?.step === 'publish-round' && next.stage === stage.number && next.round === 1);

  return (
    <Section
      title={title}
      lead={
        round.startsAt !== null &&
        round.closesAt &&
        rich('arranging.window.span', {
          opens: <When at={round.startsAt} />,
          closes: <When at={round.closesAt} />,
        })
      }
      actions={
        you.organiser &&
        tournament.status === 'running' &&
        round.status !== 'finished' && (
          <>
            {maySwap && (
              <Button
                size="small"
                icon={<ArrowLeftRight />}
                aria-pressed={swapping}
                onClick={() => setSwapping(!swapping)}
              >
                {t('tournaments.round.swapTeams')}
              </Button>
            )}
            {isDraft && (
              <OrderButton
                size="small"
                icon={<Shuffle />}
                tournament={tournament}
                order={{ type: 'pair-round', round: round.number }}
              >
                {t('tournaments.round.pairAgain')}
              </OrderButton>
            )}
            <TimeButton
              size="small"
              icon={<CalendarClock />}
              heading={t(
                round.closesAt ? 'arranging.plan.postponeHeading' : 'tournaments.round.moveHeading',
                { round: round.name },
              )}
              submit={t('tournaments.round.moveRound')}
              current={round.startsAt}
              timeZone={tournament.league.timeZone}
              onPick={(startsAt) =>
                sendOrder(tournament.id, {
                  type: 'move-round',
                  stage: stage.number,
                  round: round.number,
                  startsAt,
                })
              }
            >
              {t(round.closesAt ? 'arranging.plan.postpone' : 'tournaments.round.setTime')}
            </TimeButton>
          </>
        )
      }
    >
      {maySwap && swapping && (
        <Notice>
          <span role="status">
            {held ? t('tournaments.round.pickSecond', { team: held.name }) : t('tournaments.round.pickFirst')}
          </span>
        </Notice>
      )}
      <MatchRows>
        {matches.map((match) => (
          <MatchRow
            key={match.number}
            tournament={tournament}
            match={match}
            label={match.section ?? t('matches.number', { number: match.number })}
            mine={you.team?.id}
            control={maySwap && swapping ? control : undefined}
          />
        ))}
      </MatchRows>
    </Section>
  );
}
