import type { GameView, SeatView } from '@tradecraft/contracts';
import { Crown, X } from 'lucide-react';
import { useMe } from '../../api';
import { t } from '../../i18n';
import { CommandButton } from './command-button';
import styles from './roster.module.css';
import { useIsHost, useMySeat } from './seats';
import type { Presence } from './use-presence';
import { useTable } from './use-table';

interface SeatProps {
  game: GameView;
  seat: SeatView;
}

/** The seats of those who have long been absent, if the viewer may free them. */
export function useFreeableSeats(game: GameView): SeatView[] {
  const { gone } = useTable();
  const [mine, isHost] = [useMySeat(game), useIsHost(game)];
  if (game.status === 'finished' || !(mine ?? isHost)) return [];
  return game.seats.filter((seat) => seat !== mine && gone.includes(seat.person));
}

export function FreeSeat({ game, seat: { person, name } }: SeatProps) {
  return (
    <CommandButton
      game={game}
      order={{ type: 'free-seat', person }}
      warning={{
        title: t('games.roster.freeTitle', { name }),
        body: t('games.roster.freeWarning'),
        action: t('games.roster.free'),
      }}
      size="small"
      aria-label={t('games.roster.freeNamed', { name })}
    >
      {t('games.roster.free')}
    </CommandButton>
  );
}

function HostTools({ game, seat: { person, name, bot } }: SeatProps) {
  return (
    <>
      {!bot && person !== game.host && (
        <CommandButton
          game={game}
          order={{ type: 'make-host', person }}
          warning={{
            title: t('games.roster.hostTitle', { name }),
            body: t('games.roster.hostWarning'),
            action: t('games.roster.handOver'),
          }}
          variant="quiet"
          size="small"
          icon={<Crown />}
          aria-label={t('games.roster.hostNamed', { name })}
          title={t('games.roster.hostNamed', { name })}
        />
      )}
      <CommandButton
        game={game}
        order={{ type: 'remove-player', person }}
        warning={{
          title: t('games.roster.removeTitle', { name }),
          body: bot ? t('games.roster.removeBotWarning') : t('games.roster.removeWarning'),
          action: t('games.roster.remove'),
          danger: true,
        }}
        variant="quiet"
        size="small"
        icon={<X />}
        aria-label={t('games.roster.removeNamed', { name })}
        title={t('games.roster.removeNamed', { name })}
      />
    </>
  );
}

export function Occupant({ game, presence, seat }: SeatProps & { presence: Presence | null }) {
  const isMe = seat.person === useMe().person?.id;
  const isHost = useIsHost(game);
  const isFreeable = useFreeableSeats(game).includes(seat);
  const away = presence !== null && !seat.bot && !presence.connected.includes(seat.person);
  const light = away ? t('games.roster.away') : t('games.roster.connected');
  return (
    <li>
      <div className={styles.occupant}>
        <span
          className={styles.light}
          data-away={away || undefined}
          role="img"
          aria-label={light}
          title={light}
        />
        <span className={styles.name}>
          <bdi>{seat.name}</bdi>
          {isMe && <span className="muted"> {t('games.roster.you')}</span>}
          {seat.person === game.host && <span className={styles.note}>{t('games.roster.host')}</span>}
          {isFreeable && <span className={styles.note}>{t('games.roster.gone')}</span>}
        </span>
        {isHost && !isMe && game.status !== 'finished' && <HostTools game={game} seat={seat} />}
      </div>
      {isFreeable && game.status === 'lobby' && <FreeSeat game={game} seat={seat} />}
    </li>
  );
}
