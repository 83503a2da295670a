'use client';
import type { Venue } from '@tradecraft/contracts';
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import {
  Button,
  DocumentTitle,
  formatDuration,
  LoadedPage,
  OfflineBanner,
  Page,
  QrCode,
  Row,
  Section,
  useLocationPart,
  useSearchParam,
} from '../../ui';

import { hasOneDelay, slidesOf } from './venue-slides';
import styles from './venue.module.css';

const SECONDS = { usual: 12, least: 3, most: 600 };

function Slides({ venue }: { venue: Venue }) {
  const { id, name, progress, delaySeconds } = venue.tournament;
  const slides = slidesOf(venue);
  const [asked] = useSearchParam('seconds');
  const seconds = Math.max(SECONDS.least, Math.min(SECONDS.most, Number(asked) || SECONDS.usual));
  const [turns, setTurns] = useState(0);
  const [paused, setPaused] = useState(false);
  const count = slides.length;
  const shown = count === 0 ? 0 : ((turns % count) + count) % count;
  const slide = slides[shown];

  useEffect(() => {
    if (paused || count < 2) return;
    const timer = setTimeout(() => setTurns(shown + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [shown, count, paused, seconds]);

  return (
    <div className={styles.venue} data-chrome="none">
      <DocumentTitle>{name}</DocumentTitle>
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="muted">
          {progress}
          {delaySeconds > 0 &&
            hasOneDelay(venue) &&
            ` · ${t('broadcast.venue.delay', { delay: formatDuration(delaySeconds * 1000) })}`}
        </p>
        <div className={styles.scan}>
          <QrCode path={`/tournaments/${id}`} label={t('broadcast.venue.qr')} />
          <p className="muted">{t('broadcast.venue.follow')}</p>
        </div>
        <div className={styles.controls}>
          <Button
            variant="quiet"
            icon={<ChevronLeft />}
            aria-label={t('broadcast.venue.previous')}
            onClick={() => setTurns(shown - 1)}
          />
          <Button
            variant="quiet"
            icon={paused ? <Play /> : <Pause />}
            aria-label={paused ? t('broadcast.venue.play') : t('broadcast.venue.pause')}
            onClick={() => setPaused(!paused)}
          />
          <Button
            variant="quiet"
            icon={<ChevronRight />}
            aria-label={t('broadcast.venue.next')}
            onClick={() => setTurns(shown + 1)}
          />
          <Button
            variant="quiet"
            icon={<X />}
            aria-label={t('broadcast.venue.leave')}
            href={`/tournaments/${id}`}
          />
        </div>
      </header>
      <section className={styles.slide}>
        <div className={styles.title}>
          <h2>{slide?.title ?? t('broadcast.venue.empty')}</h2>
          <span className={styles.dots} aria-hidden>
            {slides.map((_, index) => (
              <span key={index} data-shown={index === shown || undefined} />
            ))}
          </span>
        </div>
        {slide?.body}
      </section>
    </div>
  );
}

/** For a projector in the room: it needs no hand, and keeps itself up to date. */
export function VenueScreen({ findNight }: { findNight: ReactNode }) {
  const [id] = useSearchParam('tournament');
  const isLocated = useLocationPart('search') !== null;
  const query = useRoute('GET /tournaments/:id/venue', id ? { params: { id } } : null, `tables:${id}`);
  if (isLocated && !id) {
    return (
      <Page title={t('broadcast.venue.title')} narrow>
        {findNight}
        <Section title={t('broadcast.venue.choose')} lead={t('broadcast.venue.chooseHint')}>
          <Row>
            <Button href="/leagues">{t('broadcast.venue.goToLeagues')}</Button>
          </Row>
        </Section>
      </Page>
    );
  }
  return (
    <LoadedPage title={t('broadcast.venue.title')} query={query}>
      {(venue) => (
        <>
          <OfflineBanner />
          <Slides venue={venue} />
        </>
      )}
    </LoadedPage>
  );
}
