import type {
  Card,
  Deal,
  Decision,
  GameOrder,
  GameRefusal,
  GameRefusalCode,
  Judgement,
  Key,
  Message,
  Result,
  Team,
} from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import type { Fact } from './events';
import type { Seat, Settings, Squad } from './game';
import type { Merger } from './merger';

export interface Actor {
  /** Null for a visitor, and for the server itself. */
  id: string | null;
  /** Their staff role for this game's league, or for the site. A seat or a squad cancels it: see `authorityOf`. */
  authority?: 'moderator' | 'organiser' | 'system';
  /** No other member of staff is free to hear this game's appeal. */
  isLastResort?: boolean;
}

export const SYSTEM: Actor = { id: null, authority: 'system' };

export interface FreshDeal {
  cards: Card[];
  key: Key;
  first: Team;
  salt: string;
  commitment: string;
}

/** All that a decision needs from outside the game. */
export interface Context {
  actor: Actor;
  now: number;
  /** Who has long been absent from a casual table. Only commands about its seats need it. */
  gone?: readonly string[];
  random: Random;
  /** For a bot or a rematch. The same for each attempt at one command. */
  newId(): string;
  /** The referee's view of a clue against the uncovered cards. */
  judge(word: string): Judgement;
}

export type Order<Type extends GameOrder['type']> = Extract<GameOrder, { type: Type }>;

/** The caller looks up the pack, deals, or adds up the outages before it asks, since that takes I/O. */
type PreparedOrder =
  | (Order<'start' | 'ready'> & { deal: FreshDeal })
  | (Order<'file-appeal' | 'review-clue'> & { lost?: number })
  | { type: 'change-settings'; settings: Settings };

/** Sent by the server's own features, never by a client. */
export type InternalOrder =
  | { type: 'expire' }
  | { type: 'credit-outage'; milliseconds: number }
  | { type: 'pause-for-absence'; team: Team }
  | { type: 'end-absence'; team: Team }
  | { type: 'pass-host-on' }
  | { type: 'change-squad'; squad: Squad }
  | { type: 'change-delay'; seconds: number }
  | { type: 'assign-seats'; seats: Seat[] }
  | { type: 'lay-table'; deal: Deal }
  | ({ type: 'merge-people' } & Merger)
  | { type: 'release-claim'; person: string }
  | { type: 'adjudicate'; result: Result; note?: string; decidedBy?: string }
  | { type: 'correct-result'; result: Result; note?: string; decidedBy?: string };

/** In a command, `note` is the id of a stored note. */
export type Command = Exclude<GameOrder, { type: PreparedOrder['type'] }> | PreparedOrder | InternalOrder;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type GameDecision<Event = Fact> = Decision<Event, GameRefusalCode>;

export const accept = (...events: Fact[]): GameDecision => ({ events });
export const refuse = (code: GameRefusalCode, message?: Message): { refusal: GameRefusal } => ({
  refusal: { code, message },
});
