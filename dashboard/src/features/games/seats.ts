import { type GameView, MODE_INFO, type Place, type SeatView } from '@tradecraft/contracts';
import { useMe } from '../../api';

export const MODERATOR_PLACE: Place = { team: null, role: 'moderator' };

export const seatsAt = ({ seats }: Pick<GameView, 'seats'>, { team, role }: Place) =>
  seats.filter((seat) => seat.team === team && seat.role === role);

export const emptyPlaces = (game: GameView) =>
  MODE_INFO[game.mode].places.filter((place) => seatsAt(game, place).length === 0);

export const givesClues = ({ role }: Place) => role === 'spymaster' || role === 'player';

/** Whether one more person can sit there. Once a key is out, nobody joins those who hold it. */
export function hasRoom(game: GameView, place: Place): boolean {
  if (game.fixture || game.status === 'finished') return false;
  const shared = place.role === 'operative' || (place.role === 'player' && game.status === 'lobby');
  return shared || seatsAt(game, place).length === 0;
}

/** The seats that someone holds or has held since the game began. */
export const seatsHeld = ({ seats, formerSeats = [] }: GameView, person?: string) =>
  [...seats, ...formerSeats].filter((seat) => seat.person === person);

/** Whether to offer the place. During play, people keep to their side, and whoever has seen the key can't guess. */
export function isOpenTo(game: GameView, place: Place, person?: string): boolean {
  if (seatsAt(game, place).some((seat) => seat.person === person)) return false;
  if (game.status !== 'playing') return hasRoom(game, place);
  const held = seatsHeld(game, person);
  const fits = (seat: Place) =>
    seat.team === place.team && (seat.role === place.role || (place.team !== null && givesClues(place)));
  const returnsToSide = place.role === 'player' && held.length > 0 && !game.fixture;
  return held.every(fits) && (returnsToSide || hasRoom(game, place));
}

export const isRemoved = ({ removed = [] }: GameView, person?: string) =>
  removed.some(({ id }) => id === person);

/** The creator of a game with no door keeps the host's rights, even after they have passed on. */
export function useIsHost(game: GameView): boolean {
  const { person } = useMe();
  if (!person || !game.host || isRemoved(game, person.id)) return false;
  return person.id === game.host || (!game.door && person.id === game.creator);
}

export function useMySeat({ seats }: Pick<GameView, 'seats'>): SeatView | undefined {
  const { person } = useMe();
  return seats.find((seat) => seat.person === person?.id);
}

export const isToAct = ({ turn }: Pick<GameView, 'turn'>, seat?: SeatView) =>
  seat !== undefined && turn?.actors.includes(seat.person) === true;
