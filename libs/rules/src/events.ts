// These shapes are stored. To change one, add an upcaster and a frozen fixture: see CONTRIBUTING.md.
import type {
  Card,
  ClueCount,
  ClueRule,
  Deal,
  Identity,
  Key,
  Question,
  Result,
  Review,
  Ruling,
  Team,
} from '@tradecraft/contracts';
import type { StoredFinding } from './findings';
import type { Fixture, Game, Pause, Phase, Seat, Settings, Setup } from './game';
import type { HostingFact } from './hosting';
import type { Merger } from './merger';

/** `note` is the id of a note. Its text lives outside the log, so that it can be erased. */
interface Noted {
  note?: string;
}

/** For a decision that was made in the tournament, which the server carries out in the game. */
interface Relayed {
  decidedBy?: string;
}

export type LobbyFact =
  | { type: 'game-created'; setup: Setup; seats: Seat[] }
  | { type: 'settings-changed'; settings: Settings }
  | { type: 'seat-taken'; seat: Seat }
  | { type: 'seat-left'; person: string }
  | { type: 'seats-arranged'; seats: Seat[] }
  | { type: 'fixture-changed'; fixture: Fixture }
  | ({ type: 'people-merged' } & Merger)
  | { type: 'team-readied'; team: Team; ready: boolean }
  | { type: 'game-started'; cards: Card[]; first: Team; agents: Game['agents']; commitment: string }
  | ({ type: 'player-substituted'; out: string; seat: Seat } & Noted);

export type PlayFact =
  | { type: 'turn-started'; number: number; team: Team; phase: Phase; deadline: number | null }
  | { type: 'phase-started'; phase: Phase; deadline: number | null }
  | {
      type: 'clue-given';
      team: Team;
      giver: string | null;
      word: string;
      count: ClueCount;
      deadline: number | null;
      guessFrom?: number;
      /** The delay stops with play. In older logs it ran on, and they replay as they were played. */
      delayStops?: true;
    }
  | { type: 'card-revealed'; team: Team; card: number; identity: Identity }
  | { type: 'turn-passed'; team: Team }
  | { type: 'hourglass-turned'; deadline: number }
  | { type: 'time-ran-out'; team: Team | null }
  | { type: 'agent-covered'; team: Team; card: number; identity: Identity; timedOut?: true }
  | { type: 'cover-declined'; team: Team; timedOut?: true }
  | { type: 'team-resigned'; team: Team }
  | { type: 'game-ended'; result: Result }
  | { type: 'key-published'; key: Key; salt: string }
  | { type: 'rematch-offered'; game: string };

export type DuetFact =
  | { type: 'turn-tokens-laid'; turns: number }
  | { type: 'turn-token-spent' }
  | { type: 'side-finished'; team: Team }
  | { type: 'bystander-marked'; team: Team; card: number };

export type ModerationFact =
  | ({ type: 'clue-challenged'; clue: number; rule: ClueRule; team: Team | null; deadline: number } & Noted)
  | ({ type: 'clue-ruled'; clue: number; ruling: Ruling; deadline: number | null; failed?: true } & Noted)
  | { type: 'moderator-arrived' }
  /** With an `outcome`, it was a decision on the result too. */
  | ({ type: 'clue-reviewed'; clue: number; review: Review; outcome?: 'uphold' | 'amend' | 'void' } & Noted)
  | ({ type: 'clue-hidden'; clue: number } & Noted)
  | ({ type: 'clue-restored'; clue: number } & Noted)
  | ({ type: 'game-paused'; pause: Pause } & Noted)
  | { type: 'game-resumed'; deadline: number | null }
  | { type: 'time-added'; milliseconds: number; reason: 'moderator' | 'outage' }
  | ({ type: 'game-adjudicated'; result: Result } & Noted & Relayed)
  | ({ type: 'appeal-filed'; team: Team | null; clue?: number } & Noted)
  | ({ type: 'appeal-decided'; outcome: 'uphold' | 'amend' | 'void' } & Noted)
  | ({ type: 'result-corrected'; result: Result } & Noted & Relayed);

export type PublicFact = HostingFact | LobbyFact | PlayFact | DuetFact | ModerationFact;

export interface PendingQuestion extends Pick<Question, 'team' | 'word' | 'count' | 'held' | 'deadline'> {
  findings: StoredFinding[];
  asker: string | null;
  targets?: number[];
}

/** These share the game's stream but not its public numbering, so an operative can't tell that they happened. */
export type SecretFact =
  | { type: 'deal-preset'; deal: Deal }
  | { type: 'invitation-made'; invitation: string }
  | { type: 'key-dealt'; key: Key; salt: string }
  | { type: 'key-opened' }
  /** For someone whom only the secrets name, as one who has opened the key. */
  | ({ type: 'staff-merged' } & Merger)
  | { type: 'clue-annotated'; clue: number; targets?: number[]; findings?: StoredFinding[]; allowed?: true }
  | { type: 'question-asked'; question: PendingQuestion }
  | { type: 'question-answered'; word: string; allowed: boolean }
  | { type: 'question-withdrawn' }
  | { type: 'question-extended'; milliseconds: number }
  | { type: 'case-claimed' }
  | { type: 'case-released' };

export type Fact = PublicFact | SecretFact;

export interface Stamp {
  at: number;
  /** Null when the server acted by itself. */
  by: string | null;
}

export type PublicEvent = PublicFact & Stamp;
export type GameEvent = Fact & Stamp;

const SECRET: Record<SecretFact['type'], true> = {
  'deal-preset': true,
  'invitation-made': true,
  'key-dealt': true,
  'key-opened': true,
  'staff-merged': true,
  'clue-annotated': true,
  'question-asked': true,
  'question-answered': true,
  'question-withdrawn': true,
  'question-extended': true,
  'case-claimed': true,
  'case-released': true,
};

export const isPublic = <F extends Fact>(fact: F): fact is F & PublicFact => !(fact.type in SECRET);
