import { message } from '@tradecraft/contracts';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { after } from '../evolve';
import { seatOf, type Game } from '../game';
import { hostOf, hosts, isAtTable, isRemoved, succession } from '../hosting';
import type { GameState } from '../state';
import { addBot, vacate } from './seats';

export type HostCommand = CommandOf<
  | 'add-bot'
  | 'remove-player'
  | 'readmit-player'
  | 'free-seat'
  | 'make-host'
  | 'set-listed'
  | 'renew-invitation'
  | 'pass-host-on'
>;

function removePlayer(game: Game, person: string, { actor, gone }: Context): GameDecision {
  const vacated = vacate(game, person, gone);
  if ('refusal' in vacated || person === actor.id || seatOf(game, person)?.bot) return vacated;
  // The host may have been alone at the table, with nobody to hand on to.
  const takeOver: Fact[] =
    actor.id !== null && person === hostOf(game) ? [{ type: 'host-changed', host: actor.id }] : [];
  return accept({ type: 'seat-left', person }, { type: 'player-removed', person }, ...takeOver);
}

/** Unlike a removal, it lets them come back. */
function freeSeat(game: Game, person: string, { actor, gone = [] }: Context): GameDecision {
  if (!isAtTable(game, actor.id)) return refuse('not-seated');
  const mayFree = hosts(game, actor.id) || gone.includes(person) || !seatOf(game, person);
  return mayFree ? vacate(game, person, gone) : refuse('not-absent');
}

function makeHost(game: Game, person: string): GameDecision {
  if (person === hostOf(game)) return accept();
  const seat = seatOf(game, person);
  if (!seat || seat.bot) return refuse('not-seated', message('refusal.games.hostNeedsSeat'));
  return accept({ type: 'host-changed', host: person });
}

/** Strangers may have kept the address of a game that was ever listed, so from then on it is by invitation. */
function setListed({ door, status }: Game, listed: boolean, context: Context): GameDecision {
  if (door?.listed === listed) return accept();
  const byInvitation = listed || (door ? door.byInvitation : status === 'playing');
  const set: Fact = { type: 'door-set', door: { listed, byInvitation, renewals: door?.renewals ?? 0 } };
  return door ? accept(set) : accept({ type: 'invitation-made', invitation: context.newId() }, set);
}

function renewInvitation({ door }: Game, context: Context): GameDecision {
  const renewed = { listed: door?.listed ?? true, byInvitation: true, renewals: (door?.renewals ?? 0) + 1 };
  return accept(
    { type: 'invitation-made', invitation: context.newId() },
    { type: 'door-set', door: renewed },
  );
}

function decideWithHost(state: GameState, command: HostCommand, context: Context): GameDecision {
  const { game } = state;
  if (command.type === 'pass-host-on') return accept();
  if (command.type === 'add-bot') return addBot(state, command, context);
  if (game.fixture) return refuse('league-game');
  if (command.type !== 'free-seat' && !hosts(game, context.actor.id)) return refuse('not-creator');
  if (game.status === 'finished') return refuse('not-playing');

  switch (command.type) {
    case 'remove-player':
      return removePlayer(game, command.person, context);
    case 'readmit-player':
      return isRemoved(game, command.person)
        ? accept({ type: 'player-readmitted', person: command.person })
        : refuse('not-removed');
    case 'free-seat':
      return freeSeat(game, command.person, context);
    case 'make-host':
      return makeHost(game, command.person);
    case 'set-listed':
      return setListed(game, command.listed, context);
    case 'renew-invitation':
      return renewInvitation(game, context);
  }
}

/** The rights of a host who is gone pass on first, so nobody has to wait for the server to notice. */
export function decideAsHost(state: GameState, command: HostCommand, context: Context): GameDecision {
  const passed = state.game.status === 'finished' ? [] : succession(state.game, context.gone ?? []);
  const decision = decideWithHost({ ...state, game: passed.reduce(after, state.game) }, command, context);
  return 'refusal' in decision ? decision : accept(...passed, ...decision.events);
}
