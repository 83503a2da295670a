'use client';
import { FORMAT_INFO, NIGHT_LIMITS } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Button, Row } from '../../../ui';
import { NextStep } from '../../leagues/shared/parts';
import { OrderButton, RoundClock, useIsTimeUp } from '../parts';
import { Card, endingOf } from '../phone/now';
import type { HostProps } from './host-props';
import { MakeTeams } from './make-teams';

const MORE_MINUTES = 5;

function Awaiting({ night: { id, round }, room }: HostProps) {
  const isUp = useIsTimeUp(round);
  const callTime = t('nights.host.callTime');
  return (
    <NextStep
      title={t('nights.host.playing', { count: room.tables.filter(({ result }) => !result).length })}
      actions={
        <>
          {round?.endsAt && (
            <OrderButton night={id} order={{ type: 'add-time', minutes: MORE_MINUTES }}>
              {t('nights.host.addTime')}
            </OrderButton>
          )}
          {!isUp && (
            <OrderButton
              night={id}
              order={{ type: 'call-time' }}
              warning={{ title: callTime, body: t('nights.host.callTimeBody'), action: callTime }}
            >
              {callTime}
            </OrderButton>
          )}
        </>
      }
    >
      {round && (
        <p>
          <b>{t('nights.round', { number: round.number, of: round.of })}</b> <RoundClock round={round} />
        </p>
      )}
      {isUp && <p>{t('nights.host.timeUp')}</p>}
    </NextStep>
  );
}

/** The one thing for the host to do now. */
export function HostStep(props: HostProps) {
  const { night, desk, room } = props;
  const [{ id, kind, status }, { round }] = [night, desk];
  const count = room.people.filter(({ presence }) => presence === 'here').length;
  const here = t('nights.host.here', { count });
  const areTeamsNew = kind === 'teams' && round === 1;

  switch (desk.step) {
    case 'gather':
      return (
        <NextStep title={here}>
          {kind === 'teams' && round > 1 ? t('nights.host.tooFewTeams') : t('nights.host.gather')}
        </NextStep>
      );
    case 'make-teams':
      return (
        <NextStep title={here} actions={<MakeTeams night={id} people={count} />}>
          {t('nights.teams.makeText')}
        </NextStep>
      );
    case 'draw':
      return (
        <NextStep
          title={
            areTeamsNew
              ? t('nights.teams.made', { count: room.teams.length })
              : round > 1
                ? t('nights.host.roundOver', { round: round - 1 })
                : here
          }
          actions={
            <>
              <OrderButton variant="primary" night={id} order={{ type: 'draw', round }}>
                {t('nights.host.draw', { round })}
              </OrderButton>
              {areTeamsNew && <MakeTeams night={id} people={count} again />}
            </>
          }
        >
          {round > 1 && <b>{here}</b>}
          {t('nights.host.drawText')}
        </NextStep>
      );
    case 'start-round':
      return (
        <NextStep
          title={t('nights.host.drawn', { round })}
          actions={
            <>
              <OrderButton variant="primary" night={id} order={{ type: 'start-round', round }}>
                {t('nights.host.start', { round })}
              </OrderButton>
              {kind === 'mixer' && (
                <OrderButton night={id} order={{ type: 'draw', round }}>
                  {t('nights.host.drawAgain')}
                </OrderButton>
              )}
            </>
          }
        >
          {t('nights.host.drawnText')}
        </NextStep>
      );
    case 'await-results':
      return <Awaiting {...props} />;
    case 'none': {
      const canGoOn =
        status === 'finished' && FORMAT_INFO[desk.format].pairsEachRound && round < NIGHT_LIMITS.rounds;
      const oneMore = (
        <OrderButton night={id} order={{ type: 'change-settings', changes: { rounds: round + 1 } }}>
          {t('nights.host.oneMore')}
        </OrderButton>
      );
      return (
        <Card title={endingOf(night)}>
          <Row>
            {canGoOn && oneMore}
            <Button href="/nights/new">{t('nights.host.another')}</Button>
          </Row>
        </Card>
      );
    }
  }
}
