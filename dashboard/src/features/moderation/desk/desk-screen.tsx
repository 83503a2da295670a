'use client';
import type { CaseSummary } from '@tradecraft/contracts';
import { ArrowLeft, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useMe, useOpenCases } from '../../../api';
import { createStore, useStore } from '../../../api/store';
import { t } from '../../../i18n';
import {
  Button,
  EmptyState,
  Loaded,
  OfflineBanner,
  Page,
  PageSkeleton,
  useHotkeys,
  useSearchParam,
} from '../../../ui';
import { useMuted, useTurnSignal } from '../../games/play/use-turn-signal';
import { useLeagueScope } from '../../leagues/shared/league-scope';
import { Shifts } from '../duty/shifts';
import { OpenCase } from './case-file';
import { DeskLinks, DeskTabs } from './desk-page';
import styles from './desk.module.css';
import { Queue } from './queue';

/** Where the queue and a case lie side by side. desk.module.css has the same width. */
const SIDE_BY_SIDE = '(width >= 64rem)';

/** The case that the desk last opened by itself. */
const openedUnasked = createStore<string | null>(null);

/** Chimes when a case arrives, and not when one leaves. */
function useArrivalSignal(cases: CaseSummary[]) {
  const [latest, setLatest] = useState(0);
  const newest = Math.max(0, ...cases.map(({ openedAt }) => openedAt));
  if (newest > latest) setLatest(newest);
  useTurnSignal(latest ? String(latest) : undefined);
}

function Work({ cases }: { cases: CaseSummary[] }) {
  const { person } = useMe();
  const [chosen, choose] = useSearchParam('case');
  const [game, setGame] = useSearchParam('game');
  const offered = useStore(openedUnasked);
  const free = cases.filter(
    ({ recused, claimedBy }) => !recused && (claimedBy?.id ?? person?.id) === person?.id,
  );
  const next = free.find(({ id }) => id !== chosen)?.id;
  const linked = cases.find((each) => each.game === game)?.id;
  const openNext = next ? () => choose(next) : undefined;
  useHotkeys({ n: openNext });

  function offer(id: string) {
    openedUnasked.set(id);
    choose(id);
  }

  // An open case is never swapped for another, so a keystroke can't land on one that has just arrived.
  useEffect(() => {
    if (chosen) return;
    if (linked) {
      setGame(null);
      choose(linked);
    } else if (next && !game && matchMedia(SIDE_BY_SIDE).matches) offer(next);
  });

  if (!chosen && cases.length === 0)
    return <EmptyState title={t('desk.empty')}>{t('desk.emptyText')}</EmptyState>;
  return (
    <div className={styles.desk} data-case-open={chosen ? true : undefined}>
      <Queue cases={cases} chosen={chosen} onChoose={choose} />
      {chosen ? (
        <div className={styles.work}>
          <Button className={styles.back} variant="quiet" icon={<ArrowLeft />} onClick={() => choose(null)}>
            {t('desk.backToQueue', { count: cases.length })}
          </Button>
          <OpenCase key={chosen} id={chosen} onNext={openNext} wasAskedFor={chosen !== offered} />
        </div>
      ) : (
        <div className={styles.unchosen}>
          <EmptyState title={t('desk.choose')}>{t('desk.chooseText')}</EmptyState>
        </div>
      )}
    </div>
  );
}

function Desk({ league }: { league: string | null }) {
  const queue = useOpenCases(league);
  const [muted, setMuted] = useMuted();
  const waiting = queue.data?.items.filter(({ recused }) => !recused) ?? [];
  const tables = waiting.filter(({ blocking }) => blocking).length;
  useArrivalSignal(waiting);
  return (
    <div className={styles.screen}>
      <OfflineBanner />
      <Page
        title={t('desk.title')}
        documentTitle={waiting.length > 0 ? t('desk.titleWithCount', { count: waiting.length }) : undefined}
        actions={
          <>
            <DeskLinks league={league} />
            <Button
              icon={muted ? <VolumeX /> : <Volume2 />}
              aria-label={t('desk.sound')}
              title={t('desk.sound')}
              aria-pressed={!muted}
              onClick={() => setMuted(!muted)}
            />
          </>
        }
      >
        <div className={styles.overview}>
          <DeskTabs league={league} />
          <Shifts league={league} />
        </div>
        <p role="status" className="visually-hidden">
          {tables > 0 && t('desk.tablesWaiting', { count: tables })}
        </p>
        <Loaded query={queue}>{({ items }) => <Work cases={items} />}</Loaded>
      </Page>
    </div>
  );
}

export function DeskScreen() {
  const league = useLeagueScope();
  return league === undefined ? <PageSkeleton title={t('desk.title')} /> : <Desk league={league} />;
}
