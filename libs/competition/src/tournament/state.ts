import type { StagePlan, TournamentPlan } from '@tradecraft/contracts';
import type { BracketSlot } from '../pairing/bracket';
import type { Seat, TeamId } from '../seat';

// Stages, rounds, groups and matches are numbered from 1. Times are milliseconds since the epoch.

export interface Tournament {
  plan: TournamentPlan;
  timeZone: string;
  /** In the order of entry, or of seeding by hand. */
  entrants: readonly Entrant[];
  /** The stages that have begun. */
  stages: readonly Stage[];
  matches: readonly Match[];
  cancelled: boolean;
}

export interface Entrant {
  team: TeamId;
  checkedIn: boolean;
  /** `struck`: it left a round robin before half-way, so none of its matches there counts. */
  withdrawal: { stage: number; struck: boolean } | null;
}

export interface Stage {
  seeds: readonly TeamId[];
  groups: readonly (readonly TeamId[])[];
  /** Those that are drawn: all of them, except in a Swiss. */
  rounds: readonly Round[];
}

export interface Round {
  startsAt: number | null;
  publishedAt: number | null;
}

export interface Fixture {
  round: number;
  group: number;
  home: Seat;
  away: Seat;
  slot?: BracketSlot;
}

export interface Match extends Fixture {
  number: number;
  stage: number;
  /** Set when the match has a time of its own, apart from its round's. */
  startsAt: number | null;
  proposal: { by: TeamId; startsAt: number } | null;
  games: readonly MatchGame[];
  /** Outranks the games. */
  award: Award | null;
  timeCalled: boolean;
  hold: Hold | null;
  corrections: readonly { note: string; at: number }[];
}

export interface MatchGame {
  id: string;
  /** A game that replaces a void one takes its number. */
  number: number;
  first: TeamId;
  orderedAt: number;
  started: boolean;
  outcome: GameOutcome | null;
  endedAt: number | null;
  underAppeal: boolean;
}

export type GameOutcome =
  /** `margin` is the number of agents that the loser had left. */
  | { kind: 'won'; winner: TeamId; margin: number; rated: boolean }
  /** A void game is dealt again, an abandoned one waits for the organiser, a cancelled one is no longer wanted. */
  | { kind: 'void' | 'abandoned' | 'cancelled' };

export type Award =
  | { kind: 'forfeit'; absent: TeamId[]; cause: 'no-show' | 'withdrawal' | 'organiser' | 'appeal' }
  | { kind: 'entered'; games: { winner: TeamId; margin: number }[] };

/** Who goes on from a match in a bracket. */
export interface Advancing {
  winner: Seat;
  loser: Seat;
}

/** A corrected match whose old result still seats later matches, because some of those have been played. */
export interface Hold extends Advancing {
  awaitsChoice: boolean;
}

export type TablePlan = Extract<StagePlan, { format: 'round-robin' | 'swiss' }>;

export const isTable = (plan: StagePlan): plan is TablePlan =>
  plan.format === 'round-robin' || plan.format === 'swiss';

export const planOf = ({ plan }: Tournament, stage: number) => plan.stages[stage - 1] as StagePlan;
export const stageOf = ({ stages }: Tournament, stage: number) => stages[stage - 1] as Stage;
export const matchOf = ({ matches }: Tournament, number: number) => matches[number - 1] as Match;
export const roundOf = (tournament: Tournament, { stage, round }: Match) =>
  stageOf(tournament, stage).rounds[round - 1] as Round;

export const matchesOf = ({ matches }: Tournament, stage: number, round?: number) =>
  matches.filter((match) => match.stage === stage && (round === undefined || match.round === round));

export const entrantOf = ({ entrants }: Tournament, team: Seat) => entrants.find((one) => one.team === team);
export const hasWithdrawn = (tournament: Tournament, team: Seat) => !!entrantOf(tournament, team)?.withdrawal;
export const isPublished = (tournament: Tournament, match: Match) =>
  roundOf(tournament, match).publishedAt !== null;
export const plays = (match: Fixture, team: TeamId) => match.home === team || match.away === team;
export const opponentIn = (match: Fixture, team: Seat) => (match.home === team ? match.away : match.home);
export const openGameOf = (match: Match) => match.games.find((game) => !game.outcome);

export const matchOfGame = ({ matches }: Tournament, gameId: string) =>
  matches.find((match) => match.games.some(({ id }) => id === gameId));
