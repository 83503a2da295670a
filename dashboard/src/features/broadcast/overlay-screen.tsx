'use client';
import { type Overlay } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Gavel } from 'lucide-react';
import { ApiError, request, setServerTime } from '../../api';
import { render, t } from '../../i18n';
import { Board, DocumentTitle, usePathSegment, useSearchParam } from '../../ui';
import { Score } from '../games/play/score';
import { StatusBand } from '../games/play/status-band';
import { teamsText } from '../games/wording';
import styles from './overlay.module.css';

const ASK_EVERY_MS = 1000;

const isRevoked = (error: unknown) => error instanceof ApiError && [400, 404, 422].includes(error.status);

/** It asks over HTTP, since the socket wants a game's id and an overlay is never told it. */
function useOverlay(token: string | null) {
  return useQuery({
    queryKey: [`/overlays/${token}`],
    async queryFn() {
      const { now, ...overlay } = await request('GET /overlays/:token', { params: { token: token ?? '' } });
      setServerTime(now);
      return overlay;
    },
    enabled: token !== null,
    refetchInterval: ASK_EVERY_MS,
    // OBS calls a source hidden while another scene is on the air.
    refetchIntervalInBackground: true,
  });
}

function Table({ game }: { game: Omit<Overlay, 'now'> }) {
  const [board] = useSearchParam('board');
  const isDealt = game.cards.length > 0;
  return (
    <>
      <div className={styles.bar}>
        <StatusBand game={game} />
        <div className={styles.score}>{isDealt ? <Score game={game} /> : <b>{teamsText(game)}</b>}</div>
      </div>
      <div className={styles.table}>{isDealt && board !== 'off' && <Board game={game} fill />}</div>
      <div className={styles.foot}>
        {game.case ? (
          <p className={styles.review} role="status">
            <Gavel /> <b>{t('play.status.review')}</b> {t(`term.clueRule.${game.case.rule}.title`)}
          </p>
        ) : (
          game.titleMessage && <p className={styles.caption}>{render(game.titleMessage)}</p>
        )}
      </div>
    </>
  );
}

/** For a browser source in OBS. While the server is away, the last picture stays up. */
export function OverlayScreen() {
  const { data: game, error } = useOverlay(usePathSegment(1));
  return (
    <div className={styles.overlay} data-chrome="none">
      <DocumentTitle>{t('broadcast.overlay')}</DocumentTitle>
      <h1 className="visually-hidden">{t('broadcast.overlay')}</h1>
      {isRevoked(error) ? <p className={styles.caption}>{error?.message}</p> : game && <Table game={game} />}
    </div>
  );
}
