import type { TournamentPlan } from '@tradecraft/contracts';
import type { SwissField } from '../pairing/swiss-field';
import type { Pairing, TeamId } from '../seat';
import type { GameOutcome } from './state';

/** What to do about later matches that were played on the strength of a result that has changed. */
export type Choice = 'keep' | 'replay';

/** A result that an organiser sets. */
export type Ruling =
  | { kind: 'game'; gameId: string; winner: TeamId | null }
  | { kind: 'entered'; games: { winner: TeamId; margin: number }[] }
  | { kind: 'forfeit'; absent: TeamId[] }
  /** Takes back a forfeit or an entered result, so that the games decide again. */
  | { kind: 'reopen' };

export type TournamentCommand =
  | { type: 'plan'; plan: TournamentPlan; timeZone: string }
  | { type: 'cancel' }
  | { type: 'enter-teams'; teams: TeamId[] }
  | { type: 'order-seeds'; teams: TeamId[] }
  | { type: 'check-in'; team: TeamId; checkedIn: boolean }
  | { type: 'withdraw'; team: TeamId }
  | { type: 'start-stage'; stage: number; ratings: Record<TeamId, number> }
  /** Pairing is slow, so it runs apart. `field` is what it ran on. */
  | { type: 'pair-round'; round: number; field: SwissField; pairings: Pairing[] }
  | { type: 'swap-teams'; teams: [TeamId, TeamId] }
  | { type: 'publish-round'; stage: number; round: number }
  | { type: 'move-round'; stage: number; round: number; startsAt: number }
  | { type: 'move-match'; match: number; startsAt: number }
  | { type: 'propose-time'; match: number; by: TeamId; startsAt: number }
  | { type: 'answer-proposal'; match: number; by: TeamId; startsAt: number; accept: boolean }
  | { type: 'call-time'; match: number }
  /** `ready` names the teams that were ready when the deadline passed. */
  | { type: 'expire'; match: number; ready: TeamId[] }
  | { type: 'replay-game'; match: number }
  | { type: 'set-result'; match: number; ruling: Ruling; note?: string; choice?: Choice | 'later' }
  | { type: 'choose'; match: number; choice: Choice }
  | { type: 'note-start'; gameId: string }
  | { type: 'note-appeal'; gameId: string; open: boolean }
  | { type: 'record-game'; gameId: string; outcome: GameOutcome; at: number; onAppeal?: boolean };

export type CommandOf<Type extends TournamentCommand['type']> = Extract<TournamentCommand, { type: Type }>;
