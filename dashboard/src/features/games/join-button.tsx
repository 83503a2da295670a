import type { GameView, Place } from '@tradecraft/contracts';
import { useMe } from '../../api';
import { t } from '../../i18n';
import type { ButtonProps } from '../../ui';
import { CommandButton } from './command-button';
import { givesClues, isOpenTo, seatsAt, seatsHeld } from './seats';
import { useTable } from './use-table';
import { placeName } from './wording';

/** A key can't be unseen, so a seat that shows it for the first time is asked about. */
function keyWarning(game: GameView, place: Place, person?: string) {
  if (game.status !== 'playing' || !givesClues(place) || seatsHeld(game, person).some(givesClues))
    return undefined;
  const mine = game.seats.find((seat) => seat.person === person);
  const leftEmpty = mine && seatsAt(game, mine).length === 1 ? placeName(game, mine) : undefined;
  return {
    title: t('games.vacancy.takeTitle', { place: placeName(game, place) }),
    body: (
      <>
        <p>{t('games.vacancy.keyWarning', { role: place.role })}</p>
        {leftEmpty && (
          <p>
            <b>{t('games.vacancy.lastOperative', { place: leftEmpty })}</b>
          </p>
        )}
      </>
    ),
    action: t('games.vacancy.take'),
    danger: leftEmpty !== undefined,
  };
}

/** Whether the viewer could take a place. */
export function useMayJoin(game: GameView): (place: Place) => boolean {
  const { person } = useMe();
  const { barred } = useTable();
  return (place) => !barred && isOpenTo(game, place, person?.id);
}

export function JoinButton({ game, place, ...button }: ButtonProps & { game: GameView; place: Place }) {
  const { person } = useMe();
  const { invitation } = useTable();
  return (
    <CommandButton
      game={game}
      order={{ type: 'take-seat', ...place, invitation }}
      warning={keyWarning(game, place, person?.id)}
      size="small"
      {...button}
    />
  );
}
