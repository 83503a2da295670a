import type { ChatChannel, GameView } from '@tradecraft/contracts';

export const seatIn = ({ seats }: GameView, person: string | undefined) =>
  seats.find((seat) => seat.person === person);

/** During play, nobody who holds a key can write to anyone who guesses on it. */
export function channelsFor(view: GameView, person: string | undefined): ChatChannel[] {
  const seat = seatIn(view, person);
  // A delayed spectator's view may still show a lobby or a seat that is long gone.
  if (!person || (view.delayed && view.status !== 'finished')) return [];
  const team: ChatChannel[] = seat?.team ? ['team'] : [];
  if (view.status !== 'playing') return [...team, 'table'];
  if (seat?.role === 'operative') return [...team, 'table'];
  return seat?.role === 'player' ? team : [];
}
