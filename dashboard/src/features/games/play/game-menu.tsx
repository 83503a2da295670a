import { type GameView, MODE_INFO, type SeatView } from '@tradecraft/contracts';
import { Ellipsis, History, Radio, Smartphone, Tv } from 'lucide-react';
import { useState } from 'react';
import { Button, CopyLink, Dialog, nameOf, Switch, useSearchParam } from '../../../ui';
import { ThemeToggle } from '../../../ui/shell/theme-toggle';
import { CommandButton } from '../command-button';
import styles from './controls.module.css';
import { useMuted } from './use-turn-signal';

function Exits({ game, seat }: { game: GameView; seat: SeatView }) {
  const loser =
    seat.team && MODE_INFO[game.mode].competitive ? `${nameOf(game, seat.team)} loses` : 'everyone loses';
  return (
    <div className={styles.menu}>
      {!game.fixture && (
        <CommandButton
          game={game}
          order={{ type: 'leave-seat' }}
          warning={{
            title: 'Leave your seat?',
            body: 'The game goes on, and someone else can take your place. You can come back only to the same side.',
            action: 'Leave',
          }}
        >
          Leave my seat
        </CommandButton>
      )}
      {seat.team && (
        <CommandButton
          game={game}
          order={{ type: 'resign' }}
          variant="danger"
          warning={{
            title: 'Resign the game?',
            body: `The game ends now, ${loser}, and the key is shown to all.`,
            action: 'Resign',
            danger: true,
          }}
        >
          Resign…
        </CommandButton>
      )}
    </div>
  );
}

export function GameMenu({ game, seat }: { game: GameView; seat?: SeatView }) {
  // Remembering the status closes the menu when the game ends.
  const [openWhile, setOpenWhile] = useState<GameView['status']>();
  const [muted, setMuted] = useMuted();
  const [, setView] = useSearchParam('view');
  return (
    <>
      <Button
        variant="quiet"
        icon={<Ellipsis />}
        aria-label="Game menu"
        onClick={() => setOpenWhile(game.status)}
      />
      <Dialog
        open={openWhile === game.status}
        title={game.fixture?.title ?? `${MODE_INFO[game.mode].name} · ${game.pack.name}`}
        onClose={() => setOpenWhile(undefined)}
      >
        <Switch label="Sound and vibration on my turn" checked={!muted} onChange={(on) => setMuted(!on)} />
        <CopyLink label="Link to this game" path={`/games/${game.id}`} />
        <div className={styles.menu}>
          <Button icon={<Tv />} onClick={() => setView('tv')}>
            TV view
          </Button>
          <Button icon={<History />} href={`/games/${game.id}/replay`}>
            Replay
          </Button>
          <Button icon={<Radio />} href={`/games/${game.id}/broadcast`}>
            Stream
          </Button>
          <ThemeToggle labelled />
          {seat && (
            <Button icon={<Smartphone />} href="/account">
              Change device
            </Button>
          )}
        </div>
        {seat && game.status === 'playing' && <Exits game={game} seat={seat} />}
      </Dialog>
    </>
  );
}
