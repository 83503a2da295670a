import { type GameView } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { t } from '../../../i18n';
import { Board, Button, DocumentTitle, QrCode, useSearchParam } from '../../../ui';
import { gameName, lineUpText } from '../wording';
import { Announcer } from './announcer';
import { ClueHistory } from './clue-history';
import { Score } from './score';
import { StatusBand } from './status-band';
import styles from './tv-screen.module.css';

/** For a screen that the whole room sees. It hides the key during play, even if a spymaster opened it. */
export function TvScreen({ game }: { game: GameView }) {
  const [, setView] = useSearchParam('view');
  const hideKey = game.status !== 'finished';
  const name = gameName(game);
  const path = `/games/${game.id}`;
  return (
    <div className={styles.tv} data-chrome="none">
      <DocumentTitle>{name}</DocumentTitle>
      <Announcer game={game} />
      <StatusBand game={game} />
      <div className={styles.corner}>
        {game.status !== 'lobby' && <Score game={game} />}
        <Button variant="quiet" icon={<X />} aria-label={t('play.tv.leave')} onClick={() => setView(null)} />
      </div>
      <div className={styles.board}>
        {game.status === 'lobby' ? (
          <div className={styles.invite}>
            <QrCode path={path} label={t('lobby.invite.qr')} size={360} />
            <p>{t('play.tv.scan')}</p>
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
