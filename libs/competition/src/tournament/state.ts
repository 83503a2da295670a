import { FORMAT_INFO, type StagePlan, type TournamentPlan } from '@tradecraft/contracts';
import type { BracketSlot } from '../pairing/bracket';
import { type EntrantId, isSide, type LineUps, type Seat, type SideId } from '../side';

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
  id: EntrantId;
  checkedIn: boolean;
  /** `struck`: it left a round robin before half-way, so none of its matches there counts. */
  withdrawal: { stage: number; struck: boolean } | null;
  /** In a mixer: left out of the rounds that are drawn from now on. */
  sitsOut?: boolean;
}

export interface Stage {
  seeds: readonly EntrantId[];
  groups: readonly (readonly EntrantId[])[];
  /** Those that are drawn: all of them, unless the format pairs each round. */
  rounds: readonly Round[];
  /** The times that the organiser gave to rounds, by their number. No change of plan moves those. */
  setByHand: Readonly<Record<number, number | null>>;
  /** Whether teams of one group were drawn to meet as late as they can, or only not in the first round. */
  groupsApart: boolean;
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
  /** Who sits where: always in a mixer, and for teams at a games night. */
  lineUps?: LineUps;
  /** The leaders' table in a mixer's last round. */
  isFinal?: true;
}

export interface Match extends Fixture {
  number: number;
  stage: number;
  /** Set when the match has a time of its own, apart from its round's. */
  startsAt: number | null;
  /** The time that it stayed at when its round moved, because it had begun. */
  keptAt: number | null;
  clock: MatchClock;
  proposal: Offer | null;
  arranging: Arranging;
  games: readonly MatchGame[];
  /** Outranks the games. */
  award: Award | null;
  /** For a forfeit by not being ready: the deadline that was missed. */
  readyBy: number | null;
  timeCalled: boolean;
  hold: Hold | null;
  corrections: readonly { note: string; at: number }[];
  /** Those who have left its line-ups since it was published. */
  departed?: EntrantId[];
}

/** `startsAt` is its first slot. `slots` has them all, if there are several. */
export interface Offer {
  by: SideId;
  startsAt: number;
  slots?: number[];
}

/** How far two teams have got with arranging their match in its round's window. */
export interface Arranging {
  /** They have sat down to play, with or without an agreed time. */
  hasMet: boolean;
  /** It turned an offer down, so its own next offer is an answer with other times. */
  declinedBy: SideId | null;
  /** When they were last reminded, by the window's nearing its end and by an organiser. */
  reminded: { window?: number; organiser?: number };
}

/** From when each team counts as having tried. A time to come is that of an offer which has yet to stand long enough. */
export type TriedAt = Readonly<Record<SideId, number>>;

/** What has moved or stopped a match's deadlines. */
export interface MatchClock {
  /** The grace period and the time cap count from no earlier than these. Lost time moves them on. */
  graceFrom: number;
  capFrom: number;
  /** The end of the last outage that has been made up for. */
  creditedTo: number;
  pausedAt: number | null;
  /** The cap passed between games, with the leader not ready. It wins only if it is there within the grace period. */
  timeUp: boolean;
  /**
   * Why nobody is due. `outage`: the server was away when the teams should have met. `unclaimed`: neither team came
   * back after the cap. `other-match`: one of them is still playing. `unarranged`: the window closed, and neither is to blame.
   */
  waits: 'outage' | 'unclaimed' | 'other-match' | 'unarranged' | null;
  /** Its window closes no earlier than this, whatever its round's does. */
  openUntil: number;
  /** The end of the last outage that its window has been lengthened by. */
  windowCreditedTo: number;
  triedAt: TriedAt;
}

export interface MatchGame {
  id: string;
  /** A game that replaces a void one takes its number. */
  number: number;
  first: SideId;
  orderedAt: number;
  /** The time cap starts afresh with it: it is the first game, a replay, or one that a correction called for. */
  startsCap: boolean;
  started: boolean;
  outcome: GameOutcome | null;
  /** How it first ended. A correction that goes back to that winner brings back the margin too. */
  firstOutcome: GameOutcome | null;
  /** It has a winner but moves no rating: the organiser's result replaced it, or the series didn't need it after all. */
  setAside: boolean;
  endedAt: number | null;
  underAppeal: boolean;
  /** A challenge that nobody heard waits for a review, which could change its result. */
  underReview?: true;
}

/** How the loser stood at the end. It is recorded at a games night, since a mixer scores it. */
export interface Ending {
  agentsLeft?: number;
  assassin?: boolean;
}

export type GameOutcome =
  /** `margin` is the number of agents that the loser had left. */
  | ({ kind: 'won'; winner: SideId; margin: number; rated: boolean } & Ending)
  /** A void game is dealt again, an abandoned one waits for the organiser, a cancelled one is no longer wanted. */
  | { kind: 'void' | 'abandoned' | 'cancelled' };

export type Award =
  | { kind: 'forfeit'; absent: SideId[]; cause: 'no-show' | 'silent' | 'withdrawal' | 'organiser' | 'appeal' }
  | { kind: 'entered'; games: { winner: SideId; margin: number; assassin?: boolean }[] };

/** Who goes on from a match in a bracket. */
export interface Advancing {
  winner: Seat;
  loser: Seat;
}

/** A corrected match whose old result still seats later matches, because some of those have been played. */
export interface Hold extends Advancing {
  awaitsChoice: boolean;
}

export type TablePlan = Extract<StagePlan, { scoring: unknown }>;

export const isTable = (plan: StagePlan): plan is TablePlan => FORMAT_INFO[plan.format].layout === 'table';

export const pairsEachRound = (plan: StagePlan): plan is Extract<StagePlan, { rounds: number }> =>
  FORMAT_INFO[plan.format].pairsEachRound;

/** Whether people enter it, and not teams. */
export const mixesPeople = ({ stages }: TournamentPlan) =>
  stages.some(({ format }) => FORMAT_INFO[format].entrant === 'person');

export const planOf = ({ plan }: Tournament, stage: number) => plan.stages[stage - 1] as StagePlan;
export const stageOf = ({ stages }: Tournament, stage: number) => stages[stage - 1] as Stage;
export const matchOf = ({ matches }: Tournament, number: number) => matches[number - 1] as Match;
export const roundOf = (tournament: Tournament, { stage, round }: Match) =>
  stageOf(tournament, stage).rounds[round - 1] as Round;

export const matchesOf = ({ matches }: Tournament, stage: number, round?: number) =>
  matches.filter((match) => match.stage === stage && (round === undefined || match.round === round));

/** A games night's matches of one round, in the order of their tables in the room. A bye needs none. */
export const tablesIn = (tournament: Tournament, round: number) =>
  matchesOf(tournament, 1, round).filter(({ home, away }) => isSide(home) && isSide(away));

export const entrantOf = ({ entrants }: Tournament, id: EntrantId) => entrants.find((one) => one.id === id);
export const hasWithdrawn = (tournament: Tournament, id: EntrantId) =>
  !!entrantOf(tournament, id)?.withdrawal;
/** A stage can end on entered results alone. Once the next is drawn, nobody could publish a match that is reopened. */
export const isPublished = (tournament: Tournament, match: Match) =>
  match.stage < tournament.stages.length || roundOf(tournament, match).publishedAt !== null;

/** A team is the only entrant on its side, which goes by the team's id. A mixer's people are in its matches' `lineUps`. */
export const entrantsOn = (seat: Seat): EntrantId[] => (isSide(seat) ? [seat] : []);

export const plays = ({ home, away }: Fixture, entrant: EntrantId) =>
  entrantsOn(home).includes(entrant) || entrantsOn(away).includes(entrant);
export const hasSide = ({ home, away }: Fixture, side: SideId) => home === side || away === side;
export const opponentIn = (match: Fixture, side: Seat) => (match.home === side ? match.away : match.home);
export const openGameOf = (match: Match) => match.games.find((game) => !game.outcome);

export const matchOfGame = ({ matches }: Tournament, gameId: string) =>
  matches.find((match) => match.games.some(({ id }) => id === gameId));

const LETTERS = 26;

/** A group's letter, or its number where letters would run out. A stage's only group has none. */
export function groupLabel(tournament: Tournament, stage: number, group: number): string | undefined {
  const { length } = stageOf(tournament, stage).groups;
  if (length === 1) return undefined;
  return length > LETTERS ? String(group) : String.fromCharCode('A'.charCodeAt(0) + group - 1);
}
