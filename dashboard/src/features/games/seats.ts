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

export function useMySeat({ seats }: Pick<GameView, 'seats'>): SeatView | undefined {
  const { person } = useMe();
  return seats.find((seat) => seat.person === person?.id);
}

export const isToAct = ({ turn }: Pick<GameView, 'turn'>, seat?: SeatView) =>
  seat !== undefined && turn?.actors.includes(seat.person) === true;
