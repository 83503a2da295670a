import { type GameView, MODE_INFO, type Place, type SeatView, type Team } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { useMe } from '../../api';
import { t } from '../../i18n';
import { Emblem, nameOf } from '../../ui';
import { CommandButton } from './command-button';
import styles from './roster.module.css';
import { givesClues, hasRoom, MODERATOR_PLACE, seatsAt, useMySeat } from './seats';
import { useGameSlots } from './slots';
import type { Presence } from './use-presence';
import { placeName } from './wording';

interface RosterProps {
  game: GameView;
  presence: Presence | null;
}

function Occupant({ game, presence, seat }: RosterProps & { seat: SeatView }) {
  const { person } = useMe();
  const isMe = seat.person === person?.id;
  const away = presence !== null && !seat.bot && !presence.connected.includes(seat.person);
  const removable = game.creator === person?.id && !isMe && !game.fixture && game.status !== 'finished';
  return (
    <li className={styles.occupant}>
      <span
        className={styles.light}
        data-away={away || undefined}
        role="img"
        aria-label={away ? t('games.roster.away') : t('games.roster.connected')}
        title={away ? t('games.roster.away') : t('games.roster.connected')}
      />
      <span className={styles.name}>
        <bdi>{seat.name}</bdi>
        {isMe && <span className="muted"> {t('games.roster.you')}</span>}
      </span>
      {removable && (
        <CommandButton
          game={game}
          order={{ type: 'remove-player', person: seat.person }}
          warning={{
            title: t('games.roster.removeTitle', { name: seat.name }),
            body: t('games.roster.removeWarning'),
            action: t('games.roster.remove'),
            danger: true,
          }}
          variant="quiet"
          size="small"
          icon={<X />}
          aria-label={t('games.roster.removeNamed', { name: seat.name })}
        />
      )}
    </li>
  );
}

function PlaceRow({ game, presence, place }: RosterProps & { place: Place }) {
  const { AddBot } = useGameSlots();
  const mine = useMySeat(game);
  const seats = seatsAt(game, place);
  const inLobby = game.status === 'lobby';
  const mayMove = !mine || inLobby || (mine.team !== null && mine.team === place.team && givesClues(place));
  const mayJoin = hasRoom(game, place) && mayMove && !seats.some((seat) => seat === mine);
  if (place.role === 'moderator' && !inLobby && seats.length === 0) return null;
  return (
    <div className={styles.place}>
      <div className="stamp muted">
        {place.role === 'moderator' && inLobby
          ? t('games.roster.optionalModerator')
          : seats.length > 1
            ? t('games.roster.several', { role: place.role })
            : t(`term.role.${place.role}`)}
      </div>
      {seats.length > 0 && (
        <ul className="plain-list">
          {seats.map((seat) => (
            <Occupant key={seat.person} game={game} presence={presence} seat={seat} />
          ))}
        </ul>
      )}
      {seats.length === 0 && !mayJoin && <p className="muted">{t('games.roster.nobody')}</p>}
      <div className={styles.offers}>
        {mayJoin && (
          <CommandButton
            game={game}
            order={{ type: 'take-seat', ...place }}
            size="small"
            aria-label={t('games.roster.joinAs', { place: placeName(game, place) })}
          >
            {t('games.roster.join')}
          </CommandButton>
        )}
        <AddBot game={game} place={place} />
      </div>
    </div>
  );
}

function Crew({ team, places, ...props }: RosterProps & { team: Team | null; places: readonly Place[] }) {
  const { game } = props;
  if (places.length === 0) return null;
  return (
    <div className={styles.crew} data-tone={team ?? 'neutral'} data-team={team ?? undefined}>
      {team && (
        <h2 className={styles.team}>
          <Emblem of={team} /> <bdi>{nameOf(game, team)}</bdi>
        </h2>
      )}
      {places.map((place) => (
        <PlaceRow key={place.role} place={place} {...props} />
      ))}
    </div>
  );
}

/** Who sits where, with the seats that the viewer could take. */
export function Roster(props: RosterProps) {
  const { teams, places } = MODE_INFO[props.game.mode];
  return (
    <div className={styles.roster}>
      {[...teams, null].map((team) => (
        <Crew
          key={team}
          team={team}
          places={[...places, MODERATOR_PLACE].filter((place) => place.team === team)}
          {...props}
        />
      ))}
    </div>
  );
}
