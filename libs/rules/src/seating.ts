import { MODE_INFO, type Mode, type Place } from '@tradecraft/contracts';
import { isPlayer, isSamePlace, type Game, type Seat } from './game';

const MODERATOR: Place = { team: null, role: 'moderator' };

/** The one place that fits what was asked for. Whatever the mode makes obvious can be left out. */
export function findPlace(mode: Mode, { team, role }: { team?: Place['team']; role?: Place['role'] }) {
  if (role === 'moderator') return team ? undefined : MODERATOR;
  const fits = MODE_INFO[mode].places.filter(
    (place) => (!team || place.team === team) && (!role || place.role === role),
  );
  return fits.length === 1 ? fits[0] : undefined;
}

export const seatsOne = ({ role }: Place): boolean => role === 'spymaster' || role === 'moderator';

export const emptyPlaces = (mode: Mode, seats: readonly Seat[]): Place[] =>
  MODE_INFO[mode].places.filter((place) => !seats.some((seat) => isSamePlace(seat, place)));

/** Fills each place once in the order given, then shares the rest out evenly. The moderator stays put. */
export function arrangeSeats(mode: Mode, seats: readonly Seat[]): Seat[] {
  const { places } = MODE_INFO[mode];
  const shared = places.filter((place) => !seatsOne(place));
  const placeFor = (index: number) => places[index] ?? shared[(index - places.length) % shared.length];
  return [
    ...seats.filter(isPlayer).map((seat, index) => ({ ...seat, ...placeFor(index) })),
    ...seats.filter((seat) => !isPlayer(seat)),
  ];
}

/** Each spymaster hands over to the next teammate in line. With a shared guesser, all move round. */
export function rotateSpymasters({ seats }: Game): Seat[] {
  const players = seats
    .filter(isPlayer)
    .sort((one, other) => Number(seatsOne(other)) - Number(seatsOne(one)));
  const teams = new Set(players.map(({ team }) => team));
  const circles = teams.has(null)
    ? [players]
    : [...teams].map((team) => players.filter((seat) => seat.team === team));
  const rotated = circles.flatMap((circle) =>
    circle.map(({ team, role }, index) => ({ ...(circle[(index + 1) % circle.length] as Seat), team, role })),
  );
  return [...rotated, ...seats.filter((seat) => !isPlayer(seat))];
}
