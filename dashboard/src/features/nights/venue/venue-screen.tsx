'use client';
import type { NightRoom, NightView } from '@tradecraft/contracts';
import { ChevronRight, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { t } from '../../../i18n';
import { Button, DocumentTitle, LoadedPage, OfflineBanner, useSearchParam } from '../../../ui';
import { useWakeLock } from '../../games/use-wake-lock';
import { LoopbackNotice, WayIn } from '../door';
import { useNightOfPage, useRoom } from '../live';
import { RoundClock } from '../parts';
import { slidesOf } from './slides';
import { TypeCode } from './venue-code';
import styles from './venue.module.css';

const SLIDE_MS = 10_000;

/** A screen that is not signed in is given the code in its address. */
function useDoor({ door }: NightView): NightView['door'] {
  const [code] = useSearchParam('code');
  return door ?? (code && /^[A-Z\d]{1,10}$/.test(code) ? { code, isOpen: true, address: null } : null);
}

function Venue({ night, room }: { night: NightView; room: NightRoom }) {
  const { id, name, round, status } = night;
  const door = useDoor(night);
  const [{ index, lap }, setTurn] = useState({ index: 0, lap: 0 });
  const slides = slidesOf(night, room, lap);
  const slide = slides[index] ?? slides[0];
  const count = slides.length;
  const following = (turn: { index: number; lap: number }, of: number) =>
    turn.index + 1 < of ? { ...turn, index: turn.index + 1 } : { index: 0, lap: turn.lap + 1 };

  useWakeLock(true);
  useEffect(() => {
    const timer = setTimeout(() => setTurn(following({ index, lap }, count)), SLIDE_MS);
    return () => clearTimeout(timer);
  }, [index, lap, count]);

  const isOn = status === 'gathering' || status === 'running';
  return (
    <div className={styles.venue} data-chrome="none" data-status={status}>
      <DocumentTitle>{name}</DocumentTitle>
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {round && isOn && (
          <>
            <p>{t('nights.round', { number: round.number, of: round.of })}</p>
            <p className={styles.clock}>
              <RoundClock round={round} />
            </p>
          </>
        )}
        {isOn && door?.isOpen && (
          <div className={styles.door}>
            <p className={styles.invite}>{round ? t('nights.venue.late') : t('nights.door.scan')}</p>
            <WayIn name={name} door={door} />
          </div>
        )}
        {isOn && !door && (
          <div className={styles.noCode}>
            <p>{t('nights.venue.noCode')}</p>
            <TypeCode night={id} />
          </div>
        )}
        <div className={styles.controls}>
          <Button
            variant="quiet"
            icon={<ChevronRight />}
            aria-label={t('nights.venue.next')}
            onClick={() => setTurn(following({ index, lap }, count))}
          />
          <Button
            variant="quiet"
            icon={<X />}
            aria-label={t('nights.venue.leave')}
            href={night.isHost ? `/nights/${id}/host` : `/nights/${id}`}
          />
        </div>
      </header>
      <section className={styles.slide}>
        <h2>{slide?.title ?? t('nights.phone.over')}</h2>
        {slide?.body}
        {status === 'gathering' && night.door && (
          <div className={styles.small}>
            <LoopbackNotice door={night.door} />
          </div>
        )}
      </section>
    </div>
  );
}

function Following({ night }: { night: NightView }) {
  const { status, round } = night;
  return (
    <LoadedPage title={t('nights.venue.title')} query={useRoom(night.id)}>
      {(room) => (
        <>
          <OfflineBanner />
          {/* Each turn of the night starts from its first slide. */}
          <Venue key={`${status} ${round?.number} ${round?.isOver}`} night={night} room={room} />
        </>
      )}
    </LoadedPage>
  );
}

/** For a projector in the room. It follows the night, and needs no hand. */
export function NightVenueScreen() {
  return (
    <LoadedPage title={t('nights.venue.title')} query={useNightOfPage()}>
      {(night) => <Following night={night} />}
    </LoadedPage>
  );
}
