import { type GameView, MODE_INFO, type Place, type Team } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Emblem, nameOf } from '../../ui';
import { CommandButton } from './command-button';
import { JoinButton, useMayJoin } from './join-button';
import { Occupant } from './occupant';
import styles from './roster.module.css';
import { MODERATOR_PLACE, seatsAt, useIsHost } from './seats';
import { useGameSlots } from './slots';
import type { Presence } from './use-presence';
import { placeName } from './wording';

interface RosterProps {
  game: GameView;
  presence: Presence | null;
}

function PlaceRow({ game, presence, place }: RosterProps & { place: Place }) {
  const { AddBot } = useGameSlots();
  const seats = seatsAt(game, place);
  const inLobby = game.status === 'lobby';
  const mayJoin = useMayJoin(game)(place);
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
          <JoinButton
            game={game}
            place={place}
            aria-label={t('games.roster.joinAs', { place: placeName(game, place) })}
          >
            {t('games.roster.join')}
          </JoinButton>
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

/** For the host alone, who can undo a removal. */
function Removed({ game }: { game: GameView }) {
  const { removed = [] } = game;
  if (!useIsHost(game) || removed.length === 0 || game.status === 'finished') return null;
  return (
    <div className={styles.crew}>
      <div className={styles.place}>
        <div className="stamp muted">{t('games.roster.removed')}</div>
        <ul className="plain-list">
          {removed.map(({ id, name }) => (
            <li key={id} className={styles.removed}>
              <bdi>{name}</bdi>
              <CommandButton
                game={game}
                order={{ type: 'readmit-player', person: id }}
                size="small"
                aria-label={t('games.roster.readmitNamed', { name })}
              >
                {t('games.roster.readmit')}
              </CommandButton>
            </li>
          ))}
        </ul>
      </div>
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
      <Removed game={props.game} />
    </div>
  );
}
