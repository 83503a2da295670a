import type { TournamentPlan } from '@tradecraft/contracts';
import type { EntrantId, LineUps, Pairing, Seat, SideId } from '../side';
import type { Award, Fixture, GameOutcome, Hold, MatchClock, TriedAt } from './state';

/** `team` and `teams` name entrants, of whatever kind. */
export type TournamentEvent =
  | { type: 'tournament-planned'; plan: TournamentPlan; timeZone: string }
  | { type: 'tournament-cancelled' }
  | { type: 'teams-entered'; teams: EntrantId[] }
  | { type: 'team-removed'; team: EntrantId }
  | { type: 'entrants-ordered'; teams: EntrantId[] }
  | { type: 'check-in-changed'; team: EntrantId; checkedIn: boolean }
  | { type: 'team-withdrew'; team: EntrantId; struck: boolean }
  | { type: 'team-returned'; team: EntrantId }
  | { type: 'sitting-out-changed'; person: EntrantId; sitsOut: boolean }
  | { type: 'entrants-merged'; from: EntrantId; into: EntrantId }
  | { type: 'line-ups-changed'; match: number; lineUps: LineUps }
  /** Drawing a stage again drops its matches, and every later stage. */
  | {
      type: 'stage-drawn';
      stage: number;
      seeds: EntrantId[];
      groups: EntrantId[][];
      roundTimes: (number | null)[];
      fixtures: Fixture[];
      groupsApart?: true;
    }
  | { type: 'bracket-reseeded'; stage: number; seeds: EntrantId[] }
  /** It replaces a draft of the same round. */
  | { type: 'round-paired'; round: number; startsAt: number | null; pairings: Pairing[] }
  | { type: 'draft-discarded' }
  | { type: 'round-published'; round: number; at: number }
  | {
      type: 'round-moved';
      stage: number;
      round: number;
      startsAt: number | null;
      /** Where it is left out, a time that isn't the plan's was set by hand. */
      byHand?: boolean;
      kept?: { match: number; at: number }[];
    }
  /** Whatever the match held for its former teams is cleared. */
  | { type: 'match-seated'; match: number; home: Seat; away: Seat }
  /** `slots` has all of an offer of several. `triedAt` is there in a window, and replaces what the match had. */
  | {
      type: 'time-proposed';
      match: number;
      by: SideId;
      startsAt: number;
      slots?: number[];
      triedAt?: TriedAt;
    }
  | { type: 'proposal-dropped'; match: number; declinedBy?: SideId; triedAt?: TriedAt }
  | { type: 'match-moved'; match: number; startsAt: number; triedAt?: TriedAt }
  /** With `afresh`, the time that the match had is void. */
  | { type: 'window-extended'; match: number; closesAt: number; afresh?: true }
  | { type: 'teams-reminded'; match: number; teams: SideId[]; by: 'window' | 'organiser'; at: number }
  | { type: 'match-awarded'; match: number; award: Award | null }
  | { type: 'match-clock-changed'; match: number; clock: Partial<MatchClock> }
  | { type: 'time-called'; match: number; gameId: string | null }
  | { type: 'hold-changed'; match: number; hold: Hold | null }
  /** `note` names the reason, which is free text and so is kept outside the log. */
  | {
      type: 'match-corrected';
      match: number;
      note: string;
      at: number;
      gameId: string | null;
      outcome: GameOutcome | null;
    }
  | {
      type: 'game-ordered';
      match: number;
      gameId: string;
      number: number;
      first: SideId;
      at: number;
      afresh?: true;
      /** The teams are to arrange when they play it, and their window closes no earlier than this. */
      openUntil?: number;
    }
  | { type: 'match-game-started'; match: number; gameId: string }
  | { type: 'game-recorded'; match: number; gameId: string; outcome: GameOutcome; at: number }
  /** `winner` is whom ratings credit with the game, or null once it is set aside. Recording the game again undoes that. */
  | { type: 'game-rated'; match: number; gameId: string; winner: SideId | null }
  | { type: 'game-cancelled'; match: number; gameId: string }
  | { type: 'review-noted'; match: number; gameId: string; open: boolean }
  | { type: 'appeal-noted'; match: number; gameId: string; open: boolean };
