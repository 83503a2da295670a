import type { Message, StagePlan } from '@tradecraft/contracts';
import type { MixerField } from '../mixer/field';
import type { SwissField } from '../pairing/swiss-field';
import type { EntrantId, Pairing } from '../side';
import type { StandingsRow } from '../standings/row';
import type { Fixture, Match, Tournament } from '../tournament/state';

export type PlanOf<Name extends StagePlan['format']> = Extract<StagePlan, { format: Name }>;

/** All that pairing a round needs, as plain data that can cross to a worker thread. */
export type PairingField = SwissField | MixerField;

export interface DraftWarning {
  match: number;
  kind: 'rematch' | 'second-bye' | 'forbidden-pair' | 'unbalanced-starts';
}

/** What sets a format apart. Stages, matches, deadlines and corrections are the same in all of them. */
export interface FormatRules<Plan extends StagePlan = StagePlan> {
  /** Why so many entrants can't play the plan, if so. There are at least two. */
  check?(plan: Plan, entrants: number): Message | undefined;
  /** Writes out what the plan leaves to this format, so that the log holds it. `former` is the plan that it replaces. */
  complete?(plan: Plan, former: StagePlan | undefined): Plan;
  /** How many rounds so many entrants need, at most. */
  rounds(plan: Plan, entrants: number): number;
  /** The groups, and the matches that are known at the start. The first of those gets `firstNumber`. */
  draw(plan: Plan, seeds: EntrantId[], firstNumber: number): { groups: EntrantId[][]; fixtures: Fixture[] };
  /** For a format that pairs each round. */
  nextRound?: {
    field(plan: Plan, tournament: Tournament, stage: number): PairingField;
    pair(field: PairingField): Pairing[];
    /** What an organiser should know before publishing: pairing couldn't avoid it, or a swap brought it in. */
    warnings(field: PairingField, draft: Match[]): DraftWarning[];
  };
  /** A table for each group, from the latest results. */
  rank(plan: Plan, tournament: Tournament, stage: number): StandingsRow[][];
  /** Whether an entrant that leaves now takes its results out of the table. */
  strikes?(tournament: Tournament, entrant: EntrantId): boolean;
  /** Without these, a stage is named for its format, and a round and its matches for the round's number. */
  stageName?(plan: Plan, stage: number): Message | undefined;
  roundName?(tournament: Tournament, stage: number, round: number): Message | undefined;
  matchTitle?(tournament: Tournament, match: Match): Message | undefined;
}
