import { message, type ChatChannel, type GameView, type Message } from '@tradecraft/contracts';

export const seatIn = ({ seats }: GameView, person: string | undefined) =>
  seats.find((seat) => seat.person === person);

const isRemoved = ({ removed = [] }: GameView, person: string) => removed.some(({ id }) => id === person);

/** During play, nobody who holds a key can write to anyone who guesses on it. */
export function channelsFor(view: GameView, person: string | undefined): ChatChannel[] {
  const seat = seatIn(view, person);
  // A delayed spectator's view may still show a lobby or a seat that is long gone.
  if (!person || (view.delayed && view.status !== 'finished')) return [];
  if (isRemoved(view, person)) return [];
  const team: ChatChannel[] = seat?.team ? ['team'] : [];
  if (view.status !== 'playing') return [...team, 'table'];
  if (seat?.role === 'operative') return [...team, 'table'];
  return seat?.role === 'player' ? team : [];
}

export function whySilent(view: GameView, person: string, channel: ChatChannel): Message {
  const seat = seatIn(view, person);
  if (isRemoved(view, person)) return message('refusal.chat.removed');
  if (seat?.role === 'spymaster') return message('refusal.chat.keyHolder');
  return message(channel === 'team' && !seat?.team ? 'refusal.chat.noTeam' : 'refusal.chat.notNow');
}
