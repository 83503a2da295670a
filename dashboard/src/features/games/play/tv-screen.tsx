import { type GameView } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { t } from '../../../i18n';
import { Board, Button, DocumentTitle, QrCode, useSearchParam } from '../../../ui';
import { useGameSlots } from '../slots';
import { pathWith, useTable } from '../use-table';
import { gameName, lineUpText } from '../wording';
import { Announcer } from './announcer';
import { ClueHistory } from './clue-history';
import { Score } from './score';
import { StatusBand } from './status-band';
import styles from './tv-screen.module.css';

/** For a screen that the whole room sees. It hides the key during play, even if a spymaster opened it. */
export function TvScreen({ game }: { game: GameView }) {
  const { FollowMatch } = useGameSlots();
  const [, setView] = useSearchParam('view');
  const hideKey = game.status !== 'finished';
  const name = gameName(game);
  const { invitation, invitePath } = useTable();
  const seatPath = game.fixture ? undefined : invitePath;

  // Nobody is at the TV to press a button.
  const router = useRouter();
  const rematch = game.rematch && pathWith(game.rematch, { view: 'tv', invite: invitation });
  useEffect(() => {
    if (rematch) router.replace(rematch);
  }, [rematch, router]);

  return (
    <div className={styles.tv} data-chrome="none">
      <DocumentTitle>{name}</DocumentTitle>
      <Announcer game={game} />
      {game.fixture && game.status === 'finished' && <FollowMatch game={game.id} fixture={game.fixture} />}
      <StatusBand game={game} />
      <div className={styles.corner}>
        {game.status !== 'lobby' && <Score game={game} />}
        <Button variant="quiet" icon={<X />} aria-label={t('play.tv.leave')} onClick={() => setView(null)} />
      </div>
      <div className={styles.board}>
        {game.status === 'lobby' ? (
          <div className={styles.invite}>
            <QrCode path={seatPath ?? `/games/${game.id}`} label={t('lobby.invite.qr')} size={360} />
            <p>{seatPath ? t('play.tv.scan') : t('play.tv.scanToOpen')}</p>
          </div>
        ) : (
          <Board game={game} fill hideKey={hideKey} />
        )}
      </div>
      <div className={styles.side}>
        <h1>{name}</h1>
        <p className="muted">{lineUpText(game)}</p>
        <ClueHistory game={game} hideKey={hideKey} />
      </div>
    </div>
  );
}
