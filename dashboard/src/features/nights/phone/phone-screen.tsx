'use client';
import type { NightView } from '@tradecraft/contracts';
import { Hand } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
import {
  Button,
  DocumentTitle,
  Grid,
  Loaded,
  LoadedPage,
  Notice,
  OfflineBanner,
  Page,
  Row,
  Section,
  Stack,
} from '../../../ui';
import { useWakeLock } from '../../games/use-wake-lock';
import { useNightOfPage, useRoom } from '../live';
import { isOver, OrderButton, RoundClock } from '../parts';
import { Standings } from '../standings';
import { TableCard } from '../table-card';
import { Card, endingOf, Now } from './now';
import styles from './phone.module.css';
import type { Player } from './sit-down';

function LiveStandings({ night }: { night: NightView }) {
  return (
    <Loaded query={useRoom(night.id)}>
      {(room) => <Standings room={room} own={night.you?.standing?.id} brief />}
    </Loaded>
  );
}

/** The standings are fetched only while this is open, so that a room full of phones doesn't follow every result. */
function Fold({ night, you }: { night: NightView; you: Player }) {
  const [isOpen, setOpen] = useState(false);
  const order = (presence: 'sitting-out' | 'left') =>
    ({ type: 'set-presence', person: you.id, presence }) as const;
  const leave = t('nights.phone.leave');
  return (
    <details className={styles.fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('nights.phone.more')}</summary>
      <Stack>
        <Row>
          {you.presence === 'here' && (
            <OrderButton night={night.id} order={order('sitting-out')}>
              {t('nights.phone.sitOut')}
            </OrderButton>
          )}
          {you.presence !== 'left' && (
            <OrderButton
              night={night.id}
              order={order('left')}
              warning={{ title: leave, body: t('nights.phone.leaveBody'), action: leave, danger: true }}
            >
              {leave}
            </OrderButton>
          )}
        </Row>
        {isOpen && <LiveStandings night={night} />}
      </Stack>
    </details>
  );
}

function CallHost({ night, you }: { night: string; you: Player }) {
  const button = (
    <OrderButton
      night={night}
      icon={you.isCalling ? undefined : <Hand />}
      order={{ type: 'call-host', person: you.id, calling: !you.isCalling }}
    >
      {you.isCalling ? t('nights.phone.cancelCall') : t('nights.phone.call')}
    </OrderButton>
  );
  return you.isCalling ? <Notice actions={button}>{t('nights.phone.called')}</Notice> : button;
}

function Playing({ night, you }: { night: NightView; you: Player }) {
  const { id, name, round, isHost } = night;
  const isIn = !isOver(night) && you.presence !== 'removed';
  useWakeLock(isIn && you.presence !== 'left');
  return (
    <div className={styles.phone}>
      <DocumentTitle>{name}</DocumentTitle>
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Row spread className="muted">
          <span>{t('nights.phone.youAre', { name: you.name })}</span>
          {round && isIn && (
            <Row gap={2}>
              <b>{t('nights.round', { number: round.number, of: round.of })}</b>
              <RoundClock round={round} />
            </Row>
          )}
        </Row>
      </header>
      <Now night={night} you={you} />
      {isIn && you.presence === 'sitting-out' && you.seat && !you.seat.table.result && (
        <Notice
          actions={
            <OrderButton night={id} order={{ type: 'set-presence', person: you.id, presence: 'here' }}>
              {t('nights.phone.playOn')}
            </OrderButton>
          }
        >
          {t('nights.phone.willSitOut')}
        </Notice>
      )}
      {isHost ? (
        <Button href={`/nights/${id}/host`}>{t('nights.phone.hostPage')}</Button>
      ) : (
        isIn && <CallHost night={id} you={you} />
      )}
      {isIn ? <Fold night={night} you={you} /> : <LiveStandings night={night} />}
    </div>
  );
}

function Watching({ night }: { night: NightView }) {
  const { id, name, isHost } = night;
  const action = isHost ? (
    <Button variant="primary" href={`/nights/${id}/host`}>
      {t('nights.phone.hostPage')}
    </Button>
  ) : (
    !isOver(night) && <Button href="/n">{t('nights.home.join')}</Button>
  );
  return (
    <Page
      eyebrow={t('nights.title')}
      title={name}
      lead={!isOver(night) && !isHost && t('nights.phone.watching')}
      actions={action}
    >
      {isOver(night) && <Card title={endingOf(night)} />}
      <Loaded query={useRoom(id)}>
        {(room) => (
          <>
            <Section title={t('nights.standings.title')}>
              <Standings room={room} />
            </Section>
            {room.tables.length > 0 && (
              <Section title={t('nights.roundNumber', { number: room.round })}>
                <Grid>
                  {room.tables.map((table) => (
                    <TableCard key={table.match} table={table} />
                  ))}
                </Grid>
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function PhoneScreen() {
  return (
    <LoadedPage narrow title={t('nights.title')} query={useNightOfPage()}>
      {(night) => (
        <>
          <OfflineBanner />
          {night.you ? <Playing night={night} you={night.you} /> : <Watching night={night} />}
        </>
      )}
    </LoadedPage>
  );
}
