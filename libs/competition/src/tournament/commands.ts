import type { TournamentPlan } from '@tradecraft/contracts';
import type { PairingField } from '../formats/format';
import type { EntrantId, LineUps, Pairing, SideId } from '../side';
import type { GameOutcome } from './state';

/** What to do about later matches that were played on the strength of a result that has changed. */
export type Choice = 'keep' | 'replay';

/** A result that an organiser sets. */
export type Ruling =
  | { kind: 'game'; gameId: string; winner: SideId | null }
  | { kind: 'entered'; games: { winner: SideId; margin: number; assassin?: boolean }[] }
  | { kind: 'forfeit'; absent: SideId[] }
  /** Takes back a forfeit or an entered result, so that the games decide again. */
  | { kind: 'reopen' };

export type Attendance = 'here' | 'sitting-out' | 'gone';

export type TournamentCommand =
  | { type: 'plan'; plan: TournamentPlan; timeZone: string }
  | { type: 'cancel' }
  | { type: 'discard' }
  | { type: 'enter-teams'; teams: EntrantId[]; choice?: Choice }
  | { type: 'order-seeds'; teams: EntrantId[] }
  | { type: 'check-in'; team: EntrantId; checkedIn: boolean }
  | { type: 'withdraw'; team: EntrantId }
  /** For a mixer. Whoever is not named stays as they are. */
  | { type: 'take-attendance'; people: Record<EntrantId, Attendance> }
  | { type: 'swap-people'; people: [EntrantId, EntrantId] }
  | { type: 'merge-people'; from: EntrantId; into: EntrantId }
  | { type: 'set-line-ups'; match: number; lineUps: LineUps }
  /** With `auto`, this step and the two below are taken only if they are still due by themselves. */
  | { type: 'start-stage'; stage: number; ratings: Record<EntrantId, number>; auto?: true }
  /** Pairing is slow, so it runs apart. `field` is what it ran on. */
  | { type: 'pair-round'; round: number; field: PairingField; pairings: Pairing[]; auto?: true }
  | { type: 'swap-teams'; teams: [EntrantId, EntrantId] }
  | { type: 'publish-round'; stage: number; round: number; auto?: true }
  | { type: 'move-round'; stage: number; round: number; startsAt: number; andLater?: boolean }
  | { type: 'move-match'; match: number; startsAt: number }
  | { type: 'propose-time'; match: number; by: SideId; startsAt: number }
  | { type: 'offer-times'; match: number; by: SideId; slots: number[]; inPlaceOf?: number[] }
  | { type: 'extend-window'; matches: number[]; closesAt: number }
  /** Without `matches`, it sends the reminders that have fallen due. */
  | { type: 'remind'; matches?: number[] }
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
  | { type: 'note-review'; gameId: string; open: boolean }
  | { type: 'record-game'; gameId: string; outcome: GameOutcome; at: number; onAppeal?: boolean };

export type CommandOf<Type extends TournamentCommand['type']> = Extract<TournamentCommand, { type: Type }>;
