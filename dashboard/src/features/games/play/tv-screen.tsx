import { type GameView, MODE_INFO } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { Board, Button, DocumentTitle, QrCode, useSearchParam } from '../../../ui';
import { lineUpText } from '../wording';
import { Announcer } from './announcer';
import { ClueHistory } from './clue-history';
import { Score } from './score';
import { StatusBand } from './status-band';
import styles from './tv-screen.module.css';

/** For a screen that the whole room sees. It hides the key during play, even if a spymaster opened it. */
export function TvScreen({ game }: { game: GameView }) {
  const [, setView] = useSearchParam('view');
  const hideKey = game.status !== 'finished';
  const name = game.fixture?.title ?? `${MODE_INFO[game.mode].name} game`;
  const path = `/games/${game.id}`;
  return (
    <div className={styles.tv} data-chrome="none">
      <DocumentTitle>{name}</DocumentTitle>
      <Announcer game={game} />
      <StatusBand game={game} />
      <div className={styles.corner}>
        {game.status !== 'lobby' && <Score game={game} />}
        <Button variant="quiet" icon={<X />} aria-label="Leave the TV view" onClick={() => setView(null)} />
      </div>
      <div className={styles.board}>
        {game.status === 'lobby' ? (
          <div className={styles.invite}>
            <QrCode path={path} label="QR code of the invite link" size={360} />
            <p>Scan to take a seat</p>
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
