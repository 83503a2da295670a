import type { TournamentPlan } from '@tradecraft/contracts';
import type { PairingField } from '../formats/format';
import type { EntrantId, Pairing, SideId } from '../side';
import type { GameOutcome } from './state';

/** What to do about later matches that were played on the strength of a result that has changed. */
export type Choice = 'keep' | 'replay';

/** A result that an organiser sets. */
export type Ruling =
  | { kind: 'game'; gameId: string; winner: SideId | null }
  | { kind: 'entered'; games: { winner: SideId; margin: number }[] }
  | { kind: 'forfeit'; absent: SideId[] }
  /** Takes back a forfeit or an entered result, so that the games decide again. */
  | { kind: 'reopen' };

export type TournamentCommand =
  | { type: 'plan'; plan: TournamentPlan; timeZone: string }
  | { type: 'cancel' }
  | { type: 'discard' }
  | { type: 'enter-teams'; teams: EntrantId[]; choice?: Choice }
  | { type: 'order-seeds'; teams: EntrantId[] }
  | { type: 'check-in'; team: EntrantId; checkedIn: boolean }
  | { type: 'withdraw'; team: EntrantId }
  | { type: 'start-stage'; stage: number; ratings: Record<EntrantId, number> }
  /** Pairing is slow, so it runs apart. `field` is what it ran on. */
  | { type: 'pair-round'; round: number; field: PairingField; pairings: Pairing[] }
  | { type: 'swap-teams'; teams: [EntrantId, EntrantId] }
  | { type: 'publish-round'; stage: number; round: number }
  | { type: 'move-round'; stage: number; round: number; startsAt: number }
  | { type: 'move-match'; match: number; startsAt: number }
  | { type: 'propose-time'; match: number; by: SideId; startsAt: number }
  | { type: 'answer-proposal'; match: number; by: SideId; startsAt: number; accept: boolean }
  /** `ready` names the teams that are ready for the open game, and `dealtAt` is when it was there for them to open. */
  | { type: 'call-time'; match: number; ready?: SideId[] }
  | { type: 'expire'; match: number; ready: SideId[]; gameId?: string; dealtAt?: number }
  | { type: 'replay-game'; match: number }
  | { type: 'set-result'; match: number; ruling: Ruling; note?: string; choice?: Choice | 'later' }
  | { type: 'choose'; match: number; choice: Choice }
  | { type: 'note-start'; gameId: string }
  | { type: 'note-pause'; gameId: string; paused: boolean; at: number }
  | { type: 'note-appeal'; gameId: string; open: boolean }
  | { type: 'record-game'; gameId: string; outcome: GameOutcome; at: number; onAppeal?: boolean };

export type CommandOf<Type extends TournamentCommand['type']> = Extract<TournamentCommand, { type: Type }>;
