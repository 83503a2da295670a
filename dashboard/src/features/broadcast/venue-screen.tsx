'use client';
import type { ControlRoom, StageView, TournamentView } from '@tradecraft/contracts';
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTopic } from '../../api';
import {
  Button,
  DocumentTitle,
  EmptyState,
  formatDuration,
  LoadedPage,
  OfflineBanner,
  Page,
  QrCode,
  useLocationPart,
  useSearchParam,
} from '../../ui';
import { useLive } from '../leagues/shared/live';
import { slidesOf } from './venue-slides';
import styles from './venue.module.css';

const SECONDS = { usual: 12, least: 3, most: 600 };

function useSlides(tournament: TournamentView) {
  const path = `/tournaments/${tournament.id}`;
  const roomPath = tournament.status === 'running' ? `${path}/control-room` : null;
  useTopic(roomPath && `tables:${tournament.id}`, [roomPath]);
  const stage = tournament.stages.findLast(({ status }) => status !== 'upcoming');
  const room = useLive<ControlRoom>(roomPath);
  const standings = useLive<StageView>(stage ? `${path}/stages/${stage.number}` : null);
  return room.isLoading || standings.isLoading ? undefined : slidesOf(tournament, room.data, standings.data);
}

function Venue({ tournament }: { tournament: TournamentView }) {
  const { id, name, progress, delayed, rules } = tournament;
  const slides = useSlides(tournament);
  const [asked] = useSearchParam('seconds');
  const seconds = Math.max(SECONDS.least, Math.min(SECONDS.most, Number(asked) || SECONDS.usual));
  const [turns, setTurns] = useState(0);
  const [paused, setPaused] = useState(false);
  const count = slides?.length ?? 0;
  const shown = count === 0 ? 0 : ((turns % count) + count) % count;
  const slide = slides?.[shown];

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
          {delayed && ` · ${formatDuration(rules.spectatorDelaySeconds * 1000)} behind the tables`}
        </p>
        <div className={styles.scan}>
          <QrCode path={`/tournaments/${id}`} label="QR code of the tournament’s page" />
          <p className="muted">Follow it on your phone</p>
        </div>
        <div className={styles.controls}>
          <Button
            variant="quiet"
            icon={<ChevronLeft />}
            aria-label="Previous slide"
            onClick={() => setTurns(shown - 1)}
          />
          <Button
            variant="quiet"
            icon={paused ? <Play /> : <Pause />}
            aria-label={paused ? 'Play' : 'Pause'}
            onClick={() => setPaused(!paused)}
          />
          <Button
            variant="quiet"
            icon={<ChevronRight />}
            aria-label="Next slide"
            onClick={() => setTurns(shown + 1)}
          />
          <Button
            variant="quiet"
            icon={<X />}
            aria-label="Leave the venue screen"
            href={`/tournaments/${id}`}
          />
        </div>
      </header>
      <section className={styles.slide}>
        <div className={styles.title}>
          {slides && <h2>{slide?.title ?? 'Teams appear here as they enter'}</h2>}
          <span className={styles.dots} aria-hidden>
            {slides?.map((_, index) => (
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
export function VenueScreen() {
  const [id] = useSearchParam('tournament');
  const isLocated = useLocationPart('search') !== null;
  const query = useLive<TournamentView>(id && `/tournaments/${encodeURIComponent(id)}`);
  if (isLocated && !id) {
    return (
      <Page title="Venue screen" narrow>
        <EmptyState title="Choose a tournament" action={<Button href="/leagues">Go to the leagues</Button>}>
          Open a tournament’s About tab, and choose Venue screen.
        </EmptyState>
      </Page>
    );
  }
  return (
    <LoadedPage title="Venue screen" query={query}>
      {(tournament) => (
        <>
          <OfflineBanner />
          <Venue tournament={tournament} />
        </>
      )}
    </LoadedPage>
  );
}
