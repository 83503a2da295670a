import {
  message,
  type Appeal,
  type Card,
  type ClueRule,
  type ClueView,
  type Colour,
  type GameStatus,
  type Identity,
  type Key,
  type Message,
  type Mode,
  type PackRef,
  type Place,
  type Result,
  type Ruleset,
  type Team,
  type Timeout,
} from '@tradecraft/contracts';
import type { Hosting } from './hosting';

export interface Seat extends Place {
  person: string;
  bot?: true;
}

export interface Squad {
  id: string;
  name: string;
  members: string[];
  captains: string[];
  /** A side that was drawn for one round of a mixer, and is no team. */
  mixed?: true;
}

/** What makes a game a league game. */
export interface Fixture {
  league: string;
  tournament: string;
  match: string;
  number: number;
  title: Message;
  first: Colour;
  squads: Record<Colour, Squad>;
  /** Of a games night, where the seats are drawn. */
  night?: true;
}

export interface Settings {
  mode: Mode;
  rules: Ruleset;
  pack: PackRef;
  teamNames?: Record<Colour, string>;
}

export interface Setup extends Settings, Hosting {
  id: string;
  preset?: true;
  imported?: true;
  /** The tournament and match that an imported record names. */
  title?: string;
  fixture?: Fixture;
  /** Earlier games of the series, latest first, whose words the deal avoids. */
  series?: string[];
}

export type Phase = 'clue' | 'guess' | 'cover' | 'sudden-death';

export interface Turn {
  number: number;
  /** The team that gives this turn's clue. */
  team: Team;
  phase: Phase;
  guessesMade: number;
  deadline: number | null;
  /** What is left on the clock while a case or a pause stops it. */
  remaining: number | null;
  guessFrom?: number;
  delayStops?: true;
  /** When a case or a pause stopped it. */
  stoppedAt?: number;
  /** Duet's sudden death: the one side that still has agents to find. */
  lastGuessers?: Team;
}

export type Clue = Omit<ClueView, 'targets' | 'findings' | 'allowed' | 'hidden'>;

export interface Case {
  clue: number;
  rule: ClueRule;
  team: Team | null;
  openedAt: number;
  deadline: number;
  /** What is left of its time during a pause. */
  remaining?: number;
  attended?: true;
}

export interface Pause {
  reason: 'moderator' | 'absence';
  team?: Team;
  deadline: number | null;
}

/** All that anyone may know. It is folded from public events alone, so it holds no key until the end. */
export interface Game extends Setup {
  version: number;
  status: GameStatus;
  creator: string | null;
  createdAt: number;
  updatedAt: number;
  seats: Seat[];
  /** Seats given up since the start. Their holders still know what they saw. */
  formerSeats: Seat[];
  ready: Team[];
  cards: Card[];
  revealed: (Identity | null)[];
  agents: Partial<Record<Identity, number>>;
  clues: Clue[];
  hiddenClues: number[];
  /** Those of them that a casual game's seated moderator hid, and not staff. */
  hiddenFromSeat?: number[];
  timeoutsInARow: number;
  timeouts?: Timeout[];
  failedChallenges: Team[];
  absences: Team[];
  /** Staff who have ruled here or set the result, and so cannot hear an appeal. */
  ruledBy: string[];
  /** Staff who have reviewed a clue. They hear no appeal either, but may review another. */
  reviewedBy?: string[];
  appeals: Appeal[];
  first?: Team;
  commitment?: string;
  turn?: Turn;
  duet?: { turnsLeft: number; marks: Team[][] };
  case?: Case;
  pause?: Pause;
  pausedBy?: string;
  coverOwedTo?: Team;
  endedAt?: number;
  /** When the result was last set, or an appeal against it decided. */
  decidedAt?: number;
  result?: Result;
  originalResult?: Result;
  published?: { key: Key; salt: string };
  rematch?: string;
}

export type Playing = Game & { turn: Turn };

export const isPlaying = (game: Game): game is Playing =>
  game.status === 'playing' && game.turn !== undefined;

export const isStopped = (game: Game): boolean => game.case !== undefined || game.pause !== undefined;

export const seatOf = (game: Game, person: string | null): Seat | undefined =>
  game.seats.find((seat) => seat.person === person);

export const holdsKey = ({ role }: Place): boolean => role === 'spymaster' || role === 'player';

export const isPlayer = ({ role }: Place): boolean => role !== 'moderator';

export const isSamePlace = (one: Place, other: Place): boolean =>
  one.team === other.team && one.role === other.role;

const OPPONENTS: Record<Team, Team> = { red: 'blue', blue: 'red', a: 'b', b: 'a' };
export const otherTeam = <T extends Team>(team: T) => OPPONENTS[team] as T extends Colour ? Colour : Team;

export const isColour = (name: Team | Identity | null): name is Colour => name === 'red' || name === 'blue';

export const agentOf = (team: Team): Identity => (isColour(team) ? team : 'agent');

export function agentsLeft(game: Game, team: Team): number {
  const agent = agentOf(team);
  return game.revealed.reduce((left, identity) => left - Number(identity === agent), game.agents[agent] ?? 0);
}

/** The key that a team's clues are given from. */
export const keyOf = ({ key, keys }: Key, team: Team): Identity[] =>
  (isColour(team) ? key : keys?.[team]) ?? [];

export const uncoveredCards = (game: Game): number[] =>
  game.revealed.map((_identity, card) => card).filter((card) => !game.revealed[card]);

export const squadOf = ({ fixture }: Game, person: string | null): Colour | undefined =>
  (['red', 'blue'] as const).find(
    (team) => person !== null && fixture?.squads[team].members.includes(person),
  );

export const openAppeal = (game: Game): Appeal | undefined => game.appeals.find(({ outcome }) => !outcome);

/** The name that people gave a team or, failing that, its colour or side. */
export const teamLabel = ({ fixture, teamNames }: Game, team: Team): string | Message =>
  (isColour(team) && (fixture?.squads[team].name ?? teamNames?.[team])) || message(`term.identity.${team}`);
