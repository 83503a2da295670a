import { COLOURS, message, MODE_INFO, type Place } from '@tradecraft/contracts';
import { authorityOf } from '../authority';
import { agentCounts } from '../deal';
import { accept, refuse, type CommandOf, type Context, type GameDecision, type FreshDeal } from '../decision';
import type { Fact } from '../events';
import { after } from '../evolve';
import { isColour, isPlayer, isSamePlace, seatOf, squadOf, teamLabel, type Game, type Seat } from '../game';
import { isAtTable } from '../hosting';
import { arrangeSeats, emptyPlaces } from '../seating';
import type { GameState } from '../state';
import { turnRulesOf } from '../turns/whose-move';
import { barFromLobby, botsCanPlay } from './seats';

function refuseEmpty(game: Game, places: Place[]): GameDecision | undefined {
  const seats = places.map(({ team, role }) =>
    team
      ? message('refusal.games.emptySeat', { team: teamLabel(game, team), role })
      : message('refusal.games.emptySharedSeat'),
  );
  return seats.length > 0 ? refuse('seats-empty', message('refusal.games.seatsEmpty', { seats })) : undefined;
}

function begin(game: Game, { cards, key, first, salt, commitment }: FreshDeal, now: number): Fact[] {
  return [
    { type: 'key-dealt', key, salt },
    { type: 'game-started', cards, first, agents: agentCounts(game.mode, first), commitment },
    ...turnRulesOf(game).opening(game, first, now),
  ];
}

export function changeSettings(
  { game }: GameState,
  { settings }: CommandOf<'change-settings'>,
  context: Context,
) {
  const barred = barFromLobby(game, context);
  if (barred) return barred;
  if (game.preset && settings.mode !== game.mode)
    return refuse('bad-deal', message('refusal.games.presetFixesMode'));

  const change: Fact = { type: 'settings-changed', settings };
  if (game.seats.some(({ bot }) => bot) && !botsCanPlay(after(game, change))) return refuse('no-bots');

  const { places } = MODE_INFO[settings.mode];
  const allFit = game.seats
    .filter(isPlayer)
    .every((seat) => places.some((place) => isSamePlace(place, seat)));
  if (allFit) return accept(change);
  return accept(change, { type: 'seats-arranged', seats: arrangeSeats(settings.mode, game.seats) });
}

export function start({ game }: GameState, { deal }: CommandOf<'start'>, context: Context): GameDecision {
  const onlyBots = game.seats.filter(isPlayer).every(({ bot }) => bot);
  const mayStart = onlyBots || seatOf(game, context.actor.id) !== undefined;
  return (
    barFromLobby(game, context) ??
    (mayStart ? undefined : refuse('not-seated')) ??
    refuseEmpty(game, emptyPlaces(game.mode, game.seats)) ??
    accept(...begin(game, deal, context.now))
  );
}

export function setLineUp(
  { game }: GameState,
  { team, seats }: CommandOf<'set-line-up'>,
  { actor }: Context,
) {
  if (!game.fixture || !isColour(team)) return refuse('no-such-seat', message('refusal.games.noLineUps'));
  if (game.status !== 'lobby') return refuse('not-in-lobby');

  if (game.fixture.night) return refuse('not-captain', message('refusal.nights.seatsDrawn'));

  const { captains, members } = game.fixture.squads[team];
  const leaders = captains.length > 0 ? captains : members;
  if (!leaders.some((person) => person === actor.id) && !authorityOf(game, actor))
    return refuse('not-captain');
  if (seats.some(({ person }) => !members.includes(person))) return refuse('not-in-squad');

  const places = MODE_INFO[game.mode].places.filter((place) => place.team === team);
  const lineUp = seats.map((seat): Seat => ({ ...seat, team }));
  const isSound =
    new Set(seats.map(({ person }) => person)).size === seats.length &&
    seats.filter(({ role }) => role === 'spymaster').length === 1 &&
    lineUp.every((seat) => places.some((place) => isSamePlace(place, seat))) &&
    emptyPlaces(game.mode, lineUp).every((place) => place.team !== team);
  if (!isSound) return refuse('bad-line-up');

  const arranged: Fact = {
    type: 'seats-arranged',
    seats: [...game.seats.filter((seat) => seat.team !== team), ...lineUp],
  };
  return game.ready.includes(team)
    ? accept(arranged, { type: 'team-readied', team, ready: false })
    : accept(arranged);
}

/** A roster can change after a game is dealt. Whoever has left the team loses their seat, unless play has begun. */
export function changeSquad({ game }: GameState, { squad }: CommandOf<'change-squad'>): GameDecision {
  const { fixture } = game;
  const team = COLOURS.find((colour) => fixture?.squads[colour].id === squad.id);
  if (!fixture || !team || game.status === 'finished') return accept();

  const changed: Fact = {
    type: 'fixture-changed',
    fixture: { ...fixture, squads: { ...fixture.squads, [team]: squad } },
  };
  const seats = game.seats.filter((seat) => seat.team !== team || squad.members.includes(seat.person));
  if (game.status === 'playing' || seats.length === game.seats.length) return accept(changed);
  return accept(changed, { type: 'seats-arranged', seats }, { type: 'team-readied', team, ready: false });
}

/** The key is dealt only when both teams are ready, which is also when the seats lock. */
export function readyUp(
  { game }: GameState,
  { ready, deal }: CommandOf<'ready'>,
  { actor, now }: Context,
): GameDecision {
  const team = squadOf(game, actor.id);
  if (!team) return refuse('not-in-squad', message('refusal.games.notReadyingTeam'));
  if (game.status !== 'lobby') return refuse('not-in-lobby');
  if (game.ready.includes(team) === ready) return accept();

  const readied: Fact = { type: 'team-readied', team, ready };
  if (!ready) return accept(readied);
  const bothReady = COLOURS.every((colour) => colour === team || game.ready.includes(colour));
  return (
    refuseEmpty(
      game,
      emptyPlaces(game.mode, game.seats).filter((place) => bothReady || place.team === team),
    ) ?? accept(readied, ...(bothReady ? begin(game, deal, now) : []))
  );
}

export function rematch({ game }: GameState, context: Context): GameDecision {
  if (game.fixture) return refuse('league-game');
  if (game.status !== 'finished') return refuse('not-finished');
  if (!isAtTable(game, context.actor.id)) return refuse('not-seated');
  return game.rematch ? accept() : accept({ type: 'rematch-offered', game: context.newId() });
}
