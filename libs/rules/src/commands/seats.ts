import { LIMITS, message, type Place } from '@tradecraft/contracts';
import { shuffle } from '@tradecraft/words';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import { holdsKey, isSamePlace, seatOf, type Game, type Seat } from '../game';
import { hosts, isAdmitted, isAtTable, isRemoved, succession } from '../hosting';
import { arrangeSeats, findPlace, seatsOne } from '../seating';
import type { GameState } from '../state';

/** What someone has already seen of a running game limits where they can sit in it. */
export function barFromPlace(
  { game, secrets }: GameState,
  person: string,
  place: Place,
): GameDecision | undefined {
  const held = [...game.seats, ...game.formerSeats].filter((seat) => seat.person === person);
  const openedKey = secrets.keyOpenedBy.includes(person);
  if (openedKey && place.role !== 'spymaster') return refuse('saw-key');
  if (held.some(holdsKey) && !holdsKey(place)) return refuse('saw-key');
  const changesSides = (seat: Seat) =>
    seat.team !== place.team || (place.team === null && seat.role !== place.role);
  return held.some(changesSides) ? refuse('seat-locked') : undefined;
}

function sit(state: GameState, seat: Seat): GameDecision {
  const { game } = state;
  const current = seatOf(game, seat.person);
  if (game.status === 'finished') return refuse('not-playing');
  if (current && isSamePlace(current, seat)) return accept();

  const running = game.status === 'playing';
  const barred = running ? barFromPlace(state, seat.person, seat) : undefined;
  if (barred) return barred;
  // Nobody new joins those who hold a key, but whoever left a Duet side knows it already.
  const returns = game.formerSeats.some((held) => held.person === seat.person && isSamePlace(held, seat));
  const exclusive = seatsOne(seat) || (running && holdsKey(seat) && !returns);
  if (exclusive && game.seats.some((other) => isSamePlace(other, seat))) return refuse('seat-taken');
  // Those at a full table may all be barred from an empty place, and the game would wait for ever.
  const fillsVacancy = running && !game.seats.some((other) => isSamePlace(other, seat));
  if (!current && !fillsVacancy && game.seats.length >= LIMITS.seatsPerGame) {
    return refuse('table-full', message('refusal.games.tableFull', { most: LIMITS.seatsPerGame }));
  }
  return accept({ type: 'seat-taken', seat });
}

function barAtDoor(
  { game, secrets }: GameState,
  person: string,
  invitation?: string,
): GameDecision | undefined {
  if (isRemoved(game, person)) return refuse('removed');
  if (!game.door?.byInvitation || isAdmitted(game, person)) return undefined;
  if (invitation === undefined) return refuse('not-invited');
  return invitation === secrets.invitation
    ? undefined
    : refuse('not-invited', message('refusal.games.oldInvitation'));
}

export function takeSeat(state: GameState, wanted: CommandOf<'take-seat'>, { actor }: Context): GameDecision {
  if (state.game.fixture) return refuse('not-in-squad', message('refusal.games.seatsFromLineUp'));
  const place = findPlace(state.game.mode, wanted);
  if (!place || actor.id === null) return refuse('no-such-seat');
  return barAtDoor(state, actor.id, wanted.invitation) ?? sit(state, { person: actor.id, ...place });
}

export const botsCanPlay = ({ fixture, pack, cards, mode }: Game): boolean =>
  !fixture &&
  mode !== 'pictures' &&
  pack.language.split('-')[0] === 'en' &&
  !cards.some((card) => card.description);

export function addBot(state: GameState, wanted: CommandOf<'add-bot'>, context: Context): GameDecision {
  const { game } = state;
  if (!botsCanPlay(game)) return refuse('no-bots');
  if (!hosts(game, context.actor.id)) return refuse('not-creator');
  const place = findPlace(game.mode, wanted);
  if (!place || place.role === 'moderator') return refuse('no-such-seat');
  return sit(state, { person: context.newId(), ...place, bot: true });
}

export function vacate(game: Game, person: string | null, gone: readonly string[] = []): GameDecision {
  const seat = seatOf(game, person);
  if (game.fixture) return refuse('league-game');
  if (game.status === 'finished') return refuse('not-playing');
  if (!seat) return refuse('not-seated', message('refusal.games.seatIsEmpty'));
  return accept({ type: 'seat-left', person: seat.person }, ...succession(game, [...gone, seat.person]));
}

export const leaveSeat = ({ game }: GameState, { actor, gone }: Context): GameDecision =>
  vacate(game, actor.id, gone);

/** Anyone at the table can set it up, so that a game never waits for a host who has left. */
export function barFromLobby(game: Game, { actor }: Context): GameDecision | undefined {
  if (game.fixture) return refuse('league-game');
  if (game.status !== 'lobby') return refuse('not-in-lobby');
  return isAtTable(game, actor.id) ? undefined : refuse('not-seated');
}

export function shuffleTeams({ game }: GameState, context: Context): GameDecision {
  return (
    barFromLobby(game, context) ??
    accept({ type: 'seats-arranged', seats: arrangeSeats(game.mode, shuffle(game.seats, context.random)) })
  );
}
